/** Reads the board that the server drew. Whatever is known of the rules is in its attributes. */

import { closest, find, findAll, present, typedById } from "../dom.js";
import { say } from "../words.js";

/** Swaps morph the board in place, so this is always the same element. */
export const board = typedById("board", HTMLFormElement);

export const FACE_UP = ".card[id^='c']";

export const version = () => Number(board.dataset.version);
export const isPlaying = () => board.dataset.status === "playing";
export const isBusy = () => "isBusy" in board.dataset;

/** Where the board's form posts. A table that is not stored yet can be opened there too. */
export const movesPath = () => present(board.getAttribute("action"));

/** Where this game can be opened, whatever the address bar shows. */
export const pagePath = () => (board.dataset.game ? `/games/${board.dataset.game}` : movesPath());

/** The hint or notice beneath the columns. */
export const bar = () => find(board, ".bar");

export const piles = () => findAll(board, "[data-pile]");

/** `stock`, `waste`, `1`… or `f1`… @param {HTMLElement} pile */
export const keyOf = (pile) => present(pile.dataset.pile);

/** @param {string} key */
export const pileNamed = (key) => present(find(board, `[data-pile="${key}"]`));

/** @param {EventTarget | null} target */
export const pileAt = (target) => closest(target, "[data-pile]");

/** @param {HTMLElement} card one that is on the board */
export const pileOf = (card) => present(pileAt(card));

/** @param {HTMLElement} pile */
export const isColumn = (pile) => /^\d/.test(keyOf(pile));

/** @param {HTMLElement} pile */
export const isFoundation = (pile) => keyOf(pile).startsWith("f");

/** The face-up cards of a pile, from the bottom. @param {HTMLElement} pile */
export const cardsIn = (pile) => findAll(pile, FACE_UP);

/** The order in which it was dealt, which tells twins apart. @param {HTMLElement} card */
export const idOf = (card) => card.id.slice(1);

/** Null unless it is face up. @param {string} id */
export const cardWithId = (id) => document.getElementById(`c${id}`);

/** `9H`. @param {HTMLElement} card */
export const codeOf = (card) => present(card.dataset.card ?? card.dataset.buried);

/** `9 of hearts`. @param {HTMLElement} card */
export const nameOf = (card) => say(codeOf(card));

/** The piles that take a card, the likeliest first. @param {HTMLElement} card */
export const targetsOf = (card) => card.dataset.to?.split(" ").map(pileNamed) ?? [];

/**
 * The pile on which a card would land if it were sent to `pile`: any foundation will do.
 * @param {HTMLElement} card
 * @param {HTMLElement} pile
 */
export const landingOf = (card, pile) =>
  targetsOf(card).find((target) => target === pile || (isFoundation(target) && isFoundation(pile)));

/** A card, and those that would be lifted with it. @param {HTMLElement} card */
export function liftedWith(card) {
  const cards = cardsIn(pileOf(card));
  return isColumn(pileOf(card)) ? cards.slice(cards.indexOf(card)) : [card];
}

/**
 * The move that takes a card to a pile, such as `3-7x2`, whether it is legal or not.
 * @param {HTMLElement} card
 * @param {HTMLElement} target
 */
export function notation(card, target) {
  const count = liftedWith(card).length;
  const to = isFoundation(target) ? "f" : keyOf(target);
  return `${sourceOf(card)}-${to}${count > 1 ? `x${count}` : ""}`;
}

/** @param {HTMLElement} card */
function sourceOf(card) {
  const pile = pileOf(card);
  if (isColumn(pile)) return keyOf(pile);
  if (isFoundation(pile)) return codeOf(card);
  return card === pile.lastElementChild ? "w" : `w${cardsIn(pile).indexOf(card) + 1}`;
}

/**
 * Gives `data-is-NAME` to these elements and no others. Swaps leave such attributes alone.
 * @param {string} name @param {Iterable<Element>} elements
 */
export function mark(name, elements = []) {
  const attribute = `data-is-${name}`;
  const marked = new Set(elements);
  for (const old of board.querySelectorAll(`[${attribute}]`)) {
    if (!marked.has(old)) old.removeAttribute(attribute);
  }
  for (const element of marked) element.toggleAttribute(attribute, true);
}
