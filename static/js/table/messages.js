/** Tells the player things. These regions lie outside the board, so no swap disturbs them. */

const WARNING_TIME = 5000;
const OFFLINE = "The server is not answering. Play will go on from the last saved move.";

const spoken = document.getElementById("announcements");
const warning = document.getElementById("warning");
const progress = document.getElementById("progress");
const connection = document.getElementById("connection");
let warningTimer = 0;

/** For screen readers alone. A new node is read out even if its words are the same as the last. */
export function announce(text) {
  spoken.replaceChildren(paragraph(text));
}

/** Shown and spoken. */
export function warn(text) {
  clearWarning();
  warning.append(paragraph(text));
  warningTimer = setTimeout(clearWarning, WARNING_TIME + 30 * text.length);
}

export function clearWarning() {
  clearTimeout(warningTimer);
  warning.replaceChildren();
}

export function showThinking(isThinking = true) {
  progress.replaceChildren(...(isThinking ? [paragraph("Thinking…")] : []));
}

export function showConnection(isUp) {
  if (isUp) connection.replaceChildren();
  else if (!connection.firstChild) {
    connection.append(paragraph(OFFLINE));
  }
}

function paragraph(text) {
  return Object.assign(document.createElement("p"), { textContent: text });
}
