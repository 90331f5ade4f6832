/** Keeps the keyboard's place on the board while cards come and go. */

import { closest, findAll } from "../dom.js";
import { isPlaying, pileAt } from "./board.js";

/** The card or empty slot that stands for a pile. @param {HTMLElement} pile */
export const topOf = (pile) => findAll(pile, ":scope > button").at(-1);

/** @param {HTMLElement | null | undefined} element */
export function focusOn(element) {
  element?.focus({ preventScroll: true });
}

/** Notes where the focus is. The function returned keeps it there, or on the same pile. */
export function watchFocus() {
  const hadFocus = !isLost();
  const focused = closest(document.activeElement, "button");
  const pile = pileAt(focused);
  const wasOnTop = pile && topOf(pile) === focused;
  const wasPlaying = isPlaying();
  return () => {
    if (document.querySelector("dialog[open]")) return;
    if (!isPlaying()) {
      if (wasPlaying) focusOn(document.getElementById("ending"));
    } else if (pile) {
      const stays = !wasOnTop && pileAt(focused) === pile && !focused?.inert;
      focusOn(stays ? focused : topOf(pile));
      if (isLost()) focusOn(document.getElementById("table"));
    } else if (isLost() && hadFocus) {
      // Its button has gone. On the stock, a second Enter would draw.
      focusOn(document.getElementById("table"));
    }
  };
}

const isLost = () => document.activeElement === document.body;
