/** Keeps the keyboard's place on the board while cards come and go. */

import { board, isPlaying, pileOf } from "./board.js";

/** The card or empty slot that stands for a pile. @returns {HTMLElement} */
export const topOf = (pile) => [...pile.querySelectorAll(":scope > button")].at(-1);

export function focusOn(element) {
  element?.focus({ preventScroll: true });
}

/** Notes where the focus is. The function returned keeps it there, or on the same pile. */
export function watchFocus() {
  const focused = document.activeElement;
  const pile = board.contains(focused) ? pileOf(focused) : null;
  const wasOnTop = pile && topOf(pile) === focused;
  const wasPlaying = isPlaying();
  return () => {
    if (document.querySelector("dialog[open]")) return;
    if (!isPlaying()) {
      if (wasPlaying) focusOn(document.getElementById("ending"));
    } else if (pile) {
      const stays = !wasOnTop && pileOf(focused) === pile && !focused.inert;
      focusOn(stays ? focused : topOf(pile));
      if (isLost()) focusOn(document.getElementById("table"));
    } else if (isLost() && focused !== document.body) {
      focusOn(document.getElementById("stock"));
    }
  };
}

const isLost = () => document.activeElement === document.body;
