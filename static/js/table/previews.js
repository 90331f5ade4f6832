/** Shows at once that a tap was taken: its cards move or light up, or its button keeps a count. */

import { findAll, present } from "../dom.js";
import { isFoundation, mark, pileAt, pileNamed } from "./board.js";
import { cardsTouched } from "./gestures.js";

/** @import { Gesture } from "./gestures.js" */

/** @type {(() => void)[]} */
const takeBacks = [];

/** @param {HTMLElement[]} cards @param {HTMLElement} pile */
export function preview(cards, pile) {
  if (cards.length > 1 && isFoundation(pile)) return;
  const [parent, next] = [present(cards[0].parentNode), cards[cards.length - 1].nextSibling];
  takeBacks.push(() => cards.forEach((card) => parent.insertBefore(card, next)));
  pile.append(...cards);
}

/** Dropped cards stay where they fell. @param {Gesture} gesture */
export function anticipate(gesture) {
  if (gesture.kind !== "drop" || !gesture.pile || !gesture.target) return;
  const cards = cardsTouched(gesture);
  const from = pileNamed(gesture.pile);
  const areThere = cards.length > 0 && cards.every((card) => pileAt(card) === from);
  if (areThere) preview(cards, pileNamed(gesture.target));
}

/** Leaves the board as the server drew it. */
export function takeBackPreviews() {
  for (const takeBack of takeBacks.splice(0).reverse()) takeBack();
}

/** @param {Gesture[]} gestures those that are unanswered, and have no preview */
export function markTaken(gestures) {
  const touches = gestures.filter((gesture) => "cards" in gesture).filter(({ target }) => !target);
  const emptyPiles = touches.flatMap(({ cards, pile }) => (cards.length || !pile ? [] : [pile]));
  mark("waiting", [...touches.flatMap(cardsTouched), ...emptyPiles.map(pileNamed)]);
  for (const button of findAll(document, "#stock, button[name]:not(.card), [data-is-pressed]")) {
    const count = gestures.filter((gesture) => isPressOf(button, gesture)).length;
    if (count) button.dataset.isPressed = String(count);
    else delete button.dataset.isPressed;
  }
}

/** @param {HTMLElement} button @param {Gesture} gesture */
function isPressOf(button, gesture) {
  if (!(button instanceof HTMLButtonElement)) return false;
  if (button.id === "stock") return gesture.kind === "stock";
  if (gesture.kind === "follow") return button.name === "follow";
  return gesture.kind === "send" && gesture.fields[button.name] === button.value;
}
