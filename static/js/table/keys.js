/** The whole game by keys. They work only while the focus is on the table. */

import { byId, closest, find, findAll, typedById } from "../dom.js";
import { openMenu } from "../menus.js";
import { say } from "../words.js";
import {
  board,
  cardsIn,
  FACE_UP,
  isBusy,
  isColumn,
  isFoundation,
  landingOf,
  pileAt,
  pileNamed,
  piles,
} from "./board.js";
import { focusOn, topOf } from "./focus.js";
import { gestureOn } from "./gestures.js";
import { announce } from "./messages.js";
import { gestureAt } from "./pointer.js";
import { perform } from "./queue.js";
import { pick, picked } from "./selection.js";

/** @param {import("./server.js").Fields} fields */
const send = (fields) => perform({ kind: "send", fields });
const undo = () => send({ move: "undo" });
const redo = () => send({ move: "redo" });

/** @type {Record<string, () => void>} */
const KEYS = {
  arrowleft: () => sideways(-1),
  arrowright: () => sideways(1),
  arrowup: up,
  arrowdown: down,
  w: () => focusOn(topOf(pileNamed("waste"))),
  d: () => perform({ kind: "stock" }),
  f: sendHome,
  u: undo,
  z: undo,
  y: redo,
  c: () => send({ move: "collect" }),
  h: () => send({ ask: "hint" }),
  n: () => perform({ kind: "follow" }),
  escape: putBack,
  "?": () => typedById("keys", HTMLDialogElement).showModal(),
};

export function listenToKeys() {
  const table = byId("table");
  table.addEventListener("keydown", (event) => {
    if (event.altKey || openMenu()) return;
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    // A key held down must not run through the stock.
    if (!event.repeat || event.key.startsWith("Arrow")) action();
  });
  // Firefox clicks a button when the space bar comes up, whatever became of it going down.
  board.addEventListener("keyup", (event) => {
    if (event.key === " " && pileAt(event.target)) event.preventDefault();
  });
  focusOn(table);
}

/**
 * A Latin letter is the one that was typed, wherever the layout puts it. Other alphabets go by the
 * key's place, as its second label does. So do digits, for which some layouts need Shift.
 * @param {KeyboardEvent} event
 */
function nameOfKey({ key, code, shiftKey }) {
  const [, letter, digit] = /^(?:Key([A-Z])|Digit(\d))$/.exec(code) ?? [];
  const isOtherAlphabet =
    /^(?!\p{Script=Latin})[\p{L}\p{M}]/u.test(key) ||
    key === "Process" || // an input method has taken it
    (key === "'" && letter === "W"); // Hebrew has no letter there
  if (letter && isOtherAlphabet) return letter.toLowerCase();
  if (digit && !shiftKey && !/^\d$/.test(key)) return digit;
  return key === "\u061f" ? "?" : key.toLowerCase(); // the Arabic question mark
}

/** @param {KeyboardEvent} event @returns {(() => void) | undefined} */
function actionFor(event) {
  const { key, ctrlKey, metaKey, shiftKey, target } = event;
  const name = nameOfKey(event);
  if (ctrlKey || metaKey) return { z: shiftKey ? redo : undo, y: redo }[name];
  if (/^\d$/.test(name)) return () => toColumn(name === "0" ? "10" : name);
  if (key === " " || key === "Enter") {
    const gesture = gestureAt(target, key === " " ? "pick" : "tap");
    return gesture && (() => perform(gesture));
  }
  return Object.hasOwn(KEYS, name) ? KEYS[name] : undefined;
}

const focusedPile = () => pileAt(document.activeElement);

function sendHome() {
  perform(gestureOn("home", focusedPile(), closest(document.activeElement, FACE_UP)));
}

/** @param {string} key */
function toColumn(key) {
  const pile = find(board, `[data-pile="${key}"]`);
  if (!pile) return;
  focusOn(topOf(pile));
  // A card may be about to be picked up, by a key that is still in the queue.
  if (picked() || isBusy()) perform(gestureOn("tap", pile));
}

function putBack() {
  if (!picked()) return find(board, "[data-dismiss]")?.click();
  pick(null);
  announce(say("putBack"));
}

/** With a card in hand, only the piles that take it are visited. @param {1 | -1} direction */
function sideways(direction) {
  const here = focusedPile();
  if (!here) return focusOn(topOf(pileNamed("stock")));
  const card = picked();
  const stops = piles().filter(
    (pile) =>
      pile === here || (card ? landingOf(card, pile) === pile : isColumn(pile) === isColumn(here)),
  );
  if (!card) stops.sort((a, b) => rowOrder(a) - rowOrder(b));
  focusOn(topOf(stops[(stops.indexOf(here) + direction + stops.length) % stops.length]));
}

/**
 * The left-handed table has its stock and waste to the right of the foundations.
 * @param {HTMLElement} pile
 */
function rowOrder(pile) {
  const isMirrored = "leftHanded" in board.dataset && !isColumn(pile) && !isFoundation(pile);
  return isMirrored ? pile.getBoundingClientRect().x : 0;
}

function up() {
  const here = focusedPile();
  if (!here) return focusOn(topOf(pileNamed("stock")));
  const beneath = neighbour(here, -1);
  if (beneath) focusOn(beneath);
  else if (isColumn(here)) focusOn(topOf(nearest(here, ":is(.hand, .foundations) .pile")));
}

function down() {
  const here = focusedPile();
  if (!here) return focusOn(topOf(pileNamed("1")));
  const above = neighbour(here, 1);
  if (above) focusOn(above);
  else if (!isColumn(here)) focusOn(topOf(nearest(here, ".columns .pile")));
}

/** @param {HTMLElement} pile @param {1 | -1} direction */
function neighbour(pile, direction) {
  const cards = cardsIn(pile).filter((card) => !card.inert);
  return cards[cards.findIndex((card) => card === document.activeElement) + direction];
}

/** @param {HTMLElement} pile @param {string} selector */
function nearest(pile, selector) {
  /** @param {HTMLElement} other */
  const gap = (other) => Math.abs(other.getBoundingClientRect().x - pile.getBoundingClientRect().x);
  return findAll(board, selector).reduce((a, b) => (gap(b) < gap(a) ? b : a));
}
