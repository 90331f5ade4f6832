/** Tells the player things. These regions lie outside the board, so no swap disturbs them. */

import { signInPath } from "../address.js";
import { byId } from "../dom.js";
import { say } from "../words.js";

const WARNING_TIME = 5000;
const LASTING_SECONDS = 20;

const spoken = byId("announcements");
const warning = byId("warning");
const progress = byId("progress");
const connection = byId("connection");
const signedOut = byId("signed-out");
let warningTimer = 0;
let passing = warning.firstElementChild;
/** @type {Map<string, () => void>} */
const lasting = new Map();

/**
 * For screen readers alone. A new node is read out even if its words are the same as the last.
 * @param {string} text
 */
export function announce(text) {
  spoken.replaceChildren(paragraph(text));
}

/** Shown and spoken, until the next tap at the latest. @param {string} text */
export function warn(text) {
  clearWarning();
  passing = warning.appendChild(paragraph(text));
  warningTimer = setTimeout(clearWarning, WARNING_TIME + 30 * text.length);
}

export function clearWarning() {
  clearTimeout(warningTimer);
  passing?.remove();
}

/**
 * For news that must not be missed. No tap clears it, and its time runs only while it can be seen.
 * @param {string} text
 */
export function tell(text) {
  lasting.get(text)?.();
  const notice = warning.appendChild(paragraph(text));
  let seconds = 0;
  const timer = setInterval(() => document.hidden || ++seconds < LASTING_SECONDS || end(), 1000);
  function end() {
    clearInterval(timer);
    notice.remove();
    lasting.delete(text);
  }
  lasting.set(text, end);
}

export function showThinking(isThinking = true) {
  progress.replaceChildren(...(isThinking ? [paragraph(say("thinking"))] : []));
}

export function showDealing(isDealing = true) {
  progress.replaceChildren(...(isDealing ? [paragraph(say("dealing"))] : []));
}

/**
 * @param {string} text empty once the table is not waiting
 * @param {boolean} isLost whether the server cannot be said to be thinking, or dealing
 */
export function showConnection(text, isLost) {
  progress.hidden = isLost;
  if (connection.textContent !== text) connection.replaceChildren(...(text && [paragraph(text)]));
}

/**
 * It stays until it is withdrawn, since nothing can be played meanwhile.
 * @param {string} reason
 * @param {string} next where signing in leads
 */
export function offerSignIn(reason, next) {
  if (signedOut.firstChild) return; // a new link would lose the focus, or a tap that has begun
  const link = { className: "button primary", href: signInPath(next), text: say("signIn") };
  const notice = paragraph(reason);
  notice.append(" ", Object.assign(document.createElement("a"), link));
  signedOut.append(notice);
}

export const withdrawSignIn = () => signedOut.replaceChildren();

/** @param {string} text */
function paragraph(text) {
  return Object.assign(document.createElement("p"), { textContent: text });
}
