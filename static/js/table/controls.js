/** The buttons and figures around the board. */

import { watchLayout } from "../glide.js";
import { board } from "./board.js";
import { watchFocus } from "./focus.js";
import { warn } from "./messages.js";
import { perform, whenIdle } from "./queue.js";

const INTRODUCED = "introduced";
const UNDO_WAS_HELP = "That undo hid a card that you had seen, so a win will count as assisted.";

export function listenToControls() {
  document.addEventListener("submit", submit);
  // Buttons with nothing to do are not `disabled`, which would throw the focus off them.
  document.addEventListener(
    "click",
    (event) => {
      if (!event.target.closest("[aria-disabled='true']") || "isBusy" in board.dataset) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
  // The end screen can open between the halves of a double click, and must not deal a ranked game.
  board.addEventListener("click", (event) => {
    if (event.detail > 1 && event.target.closest(".ending")) event.preventDefault();
  });
  board.addEventListener("click", ({ target }) => target.closest("[data-dismiss]") && dismiss());
  document.addEventListener("click", ({ target }) => target.closest("a") && keepDeal());
  if (storage()?.getItem(INTRODUCED)) board.querySelector(".introduction")?.remove();
}

function submit(event) {
  const { target: form, submitter } = event;
  if (submitter?.formMethod === "dialog" || form.method === "dialog") return;
  if (form.matches("#board, [data-plays]")) {
    event.preventDefault();
    form.closest("dialog")?.close();
    const fields = Object.fromEntries(new FormData(form, submitter));
    perform(fields.follow ? { kind: "follow" } : { kind: "send", fields });
  } else if ("isBusy" in board.dataset) {
    // Leaving now would lose the moves that are still queued.
    event.preventDefault();
    whenIdle(() => form.requestSubmit(submitter.isConnected ? submitter : null));
  }
}

/** Back must find a deal that is not stored yet, where "/" would deal another. */
function keepDeal() {
  if (!board.dataset.game) history.replaceState(null, "", board.getAttribute("action"));
}

function dismiss() {
  const [glide, refocus] = [watchLayout(board), watchFocus()];
  if (board.querySelector(".introduction")) storage()?.setItem(INTRODUCED, "yes");
  board.querySelector(".bar").remove();
  for (const lit of board.querySelectorAll("[data-lit]")) delete lit.dataset.lit;
  glide();
  refocus();
}

/** Brings the page into line with a new board, given the fields that brought it. */
export function updateControls({ move, confirm }) {
  const { can, game, moves } = board.dataset;
  for (const button of document.querySelectorAll("[data-needs]")) {
    button.ariaDisabled = String(!can.split(" ").includes(button.dataset.needs));
  }
  for (const figure of document.querySelectorAll("[data-move-count]")) figure.textContent = moves;
  const tag = document.getElementById("assisted");
  const wasClean = tag.hidden;
  tag.hidden = !("assisted" in board.dataset);
  if (wasClean && !tag.hidden && move === "undo" && !confirm) warn(UNDO_WAS_HELP);
  for (const stake of document.querySelectorAll("[data-stake]")) stake.hidden = !tag.hidden;
  if (!game) return;
  // Once the game is stored, Reload and Back must find it, not deal afresh.
  const path = `/games/${game}`;
  if (location.pathname !== path) history.replaceState(null, "", path);
  document.querySelector("[name='back']").value = path;
  const record = document.getElementById("record");
  if (record) Object.assign(record, { href: `${path}/result`, hidden: false });
}

/** Browsers that block storage throw at the very mention of it. */
function storage() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}
