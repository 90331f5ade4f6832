/** The card that has been picked up, and the piles that light up for it. */

import { liftedWith, mark, pileAt, pileOf, targetsOf } from "./board.js";

/** @type {{card: HTMLElement, pile: HTMLElement} | null} */
let held = null;

export const picked = () => held?.card ?? null;

/** @param {HTMLElement | null} card */
export function pick(card) {
  held = card && { card, pile: pileOf(card) };
  mark("picked", card ? liftedWith(card) : []);
  mark("target", card ? targetsOf(card) : []);
}

/** After a swap, the card may have other targets, or none. */
export function refreshSelection() {
  if (held) pick(held.card.dataset.to && pileAt(held.card) === held.pile ? held.card : null);
}
