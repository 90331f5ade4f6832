/** The whole game by keys. They work only while the focus is on the table. */

import {
  board,
  cardsIn,
  FACE_UP,
  isColumn,
  isFoundation,
  landingOf,
  pileNamed,
  pileOf,
} from "./board.js";
import { focusOn, topOf } from "./focus.js";
import { gestureOn } from "./gestures.js";
import { announce } from "./messages.js";
import { gestureAt } from "./pointer.js";
import { perform } from "./queue.js";
import { pick, picked } from "./selection.js";

const send = (fields) => perform({ kind: "send", fields });
const undo = () => send({ move: "undo" });
const redo = () => send({ move: "redo" });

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
  "?": () => document.getElementById("keys").showModal(),
};

export function listenToKeys() {
  const table = document.getElementById("table");
  table.addEventListener("keydown", (event) => {
    if (event.altKey || document.querySelector(":popover-open")) return;
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    // A key held down must not run through the stock.
    if (!event.repeat || event.key.startsWith("Arrow")) action();
  });
  // Firefox clicks a button when the space bar comes up, whatever became of it going down.
  board.addEventListener("keyup", (event) => {
    if (event.key === " " && pileOf(event.target)) event.preventDefault();
  });
  focusOn(table);
}

function actionFor({ key, ctrlKey, metaKey, shiftKey, target }) {
  const name = key.toLowerCase();
  if (ctrlKey || metaKey) return { z: shiftKey ? redo : undo, y: redo }[name];
  if (/^\d$/.test(key)) return () => toColumn(pileNamed(key === "0" ? "10" : key));
  if (key === " " || key === "Enter") {
    const gesture = gestureAt(target, key === " " ? "pick" : "tap");
    return gesture && (() => perform(gesture));
  }
  return Object.hasOwn(KEYS, name) ? KEYS[name] : undefined;
}

const focusedPile = () => pileOf(document.activeElement);

function sendHome() {
  perform(gestureOn("home", focusedPile(), document.activeElement.closest(FACE_UP)));
}

function toColumn(pile) {
  if (!pile) return;
  focusOn(topOf(pile));
  // A card may be about to be picked up, by a key that is still in the queue.
  if (picked() || "isBusy" in board.dataset) perform(gestureOn("tap", pile));
}

function putBack() {
  if (!picked()) return board.querySelector("[data-dismiss]")?.click();
  pick(null);
  announce("Put back.");
}

/** With a card in hand, only the piles that take it are visited. */
function sideways(direction) {
  const here = focusedPile();
  if (!here) return focusOn(topOf(pileNamed("stock")));
  const card = picked();
  const piles = [...board.querySelectorAll("[data-pile]")].filter(
    (pile) =>
      pile === here || (card ? landingOf(card, pile) === pile : isColumn(pile) === isColumn(here)),
  );
  if (!card) piles.sort((a, b) => rowOrder(a) - rowOrder(b));
  focusOn(topOf(piles.at((piles.indexOf(here) + direction) % piles.length)));
}

/** The left-handed table has its stock and waste to the right of the foundations. */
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

function neighbour(pile, direction) {
  const cards = cardsIn(pile).filter((card) => !card.inert);
  return cards[cards.indexOf(document.activeElement) + direction];
}

function nearest(pile, selector) {
  const gap = (other) => Math.abs(other.getBoundingClientRect().x - pile.getBoundingClientRect().x);
  return [...board.querySelectorAll(selector)].reduce((a, b) => (gap(b) < gap(a) ? b : a));
}
