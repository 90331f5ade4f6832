/** The buttons and figures around the board. */

import { setAddress } from "../address.js";
import { byId, closest, fieldsNamed, find, findAll } from "../dom.js";
import { watchLayout } from "../glide.js";
import { recall, remember } from "../memory.js";
import { closeMenu } from "../menus.js";
import { say } from "../words.js";
import { bar, board, isBusy, isPlaying, version } from "./board.js";
import { watchFocus } from "./focus.js";
import { byForm, byLink } from "./leaving.js";
import { forgetLine } from "./line.js";
import { warn } from "./messages.js";
import { lookAgainSoon, perform } from "./queue.js";

const INTRODUCED = "introduced";

/** The offer to learn. No answer to a move has it, so it is kept here. @type {Node | undefined} */
let introduction;
let introducedUntil = 0;

export function listenToControls() {
  document.addEventListener("submit", submit);
  // Buttons with nothing to do are not `disabled`, which would throw the focus off them.
  document.addEventListener(
    "click",
    (event) => {
      if (!closest(event.target, "[aria-disabled='true']") || isBusy()) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
  document.addEventListener("click", follow);
  board.addEventListener("click", ({ target }) => closest(target, "[data-dismiss]") && dismiss());
  if (recall("localStorage", INTRODUCED)) find(board, ".introduction")?.remove();
  const offer = find(board, ".introduction");
  introduction = offer?.cloneNode(true);
  introducedUntil = Number(offer?.dataset.until ?? 0);
  keepMessagesOffBar();
  new MutationObserver(keepMessagesOffBar).observe(board, { childList: true });
}

const keepMessagesOffBar = () => byId("table").toggleAttribute("data-has-bar", bar() !== null);

/** @param {SubmitEvent} event */
function submit(event) {
  const form = event.target;
  const button = event.submitter instanceof HTMLButtonElement ? event.submitter : null;
  if (!(form instanceof HTMLFormElement)) return;
  if (button?.formMethod === "dialog" || form.method === "dialog") return;
  if (form === board && !button?.hasAttribute("formaction")) {
    event.preventDefault();
    if (button) perform(gestureOf(button));
  } else if ("plays" in form.dataset) {
    event.preventDefault();
    const fields = [...form.querySelectorAll("input")]
      .filter(({ name }) => name !== "once")
      .map(({ name, value }) => [name, value]);
    form.closest("dialog")?.close();
    perform({ kind: "send", fields: Object.fromEntries(fields) });
  } else if (!event.defaultPrevented) {
    event.preventDefault();
    perform(byForm(form, button));
    form.closest("dialog")?.close();
  }
}

/** @param {MouseEvent} event */
function follow(event) {
  const leaving = !event.defaultPrevented && byLink(event);
  if (!leaving) return;
  event.preventDefault();
  perform(leaving);
  closeMenu(); // it would hide the notice that the table is waiting
}

/** @param {HTMLButtonElement} button @returns {import("./gestures.js").Gesture} */
function gestureOf(button) {
  if (button.name === "follow") return { kind: "follow" };
  // The bar speaks of the board that is showing, so what it offers lapses with that board.
  const onlyAt = bar()?.contains(button) ? version() : undefined;
  return { kind: "send", fields: { [button.name]: button.value }, onlyAt };
}

function dismiss() {
  const [glide, refocus] = [watchLayout(board), watchFocus()];
  if (find(board, ".introduction")) {
    remember("localStorage", INTRODUCED, "yes");
    introduction = undefined;
  }
  bar()?.remove();
  for (const lit of findAll(board, "[data-lit]")) delete lit.dataset.lit;
  forgetLine();
  lookAgainSoon();
  glide();
  refocus();
}

/** A newcomer's first taps may be only to see what happens. */
function keepIntroduction() {
  const hasRoom = isPlaying() && !bar() && !("lookAgain" in board.dataset);
  if (introduction && hasRoom && version() < introducedUntil) {
    board.append(introduction.cloneNode(true));
  }
}

/**
 * Brings the page into line with a new board.
 * @param {import("./server.js").Fields[]} granted the requests that brought it
 */
export function updateControls(granted) {
  keepIntroduction();
  const { can = "", game, moves = "", home = "" } = board.dataset;
  for (const button of findAll(document, "[data-needs]")) {
    const isPossible = can.split(" ").some((what) => what === button.dataset.needs);
    button.setAttribute("aria-disabled", String(!isPossible));
  }
  for (const figure of findAll(document, "[data-move-count]")) figure.textContent = moves;
  document.getElementById("cards-home")?.replaceChildren(home);
  const tag = byId("assisted");
  const wasClean = tag.hidden;
  tag.hidden = !("assisted" in board.dataset);
  if (!tag.hidden) closest(tag, ".about")?.toggleAttribute("data-has-tag", true);
  const hasUndone = granted.some(({ move, confirm }) => move === "undo" && !confirm);
  if (wasClean && !tag.hidden && hasUndone) warn(say("undoWasHelp"));
  if (wasClean && "copied" in board.dataset) warn(say("followedHints"));
  for (const stake of findAll(document, "[data-stake]")) stake.hidden = !tag.hidden;
  if (!game) return;
  // Once the game is stored, Reload and Back must find it, not deal afresh.
  const path = `/games/${game}`;
  if (location.pathname !== path) setAddress(path);
  for (const back of fieldsNamed(document, "back")) back.value = path;
  const record = document.getElementById("record");
  if (record) Object.assign(record, { href: `/replays/${game}`, hidden: false });
}
