/**
 * Turns what the player did into a request. Mouse, touch and keys all come this way.
 *
 * A gesture is read only when its turn comes, against the server's board, so it can build on the
 * moves queued before it. It names a card, and where the player saw it: never just a position.
 */

import {
  board,
  codeOf,
  isColumn,
  isFoundation,
  isPlaying,
  landingOf,
  liftedWith,
  nameOf,
  notation,
  pileOf,
  targetsOf,
} from "./board.js";
import { shake } from "./flourishes.js";
import { announce, warn } from "./messages.js";
import { pick, picked } from "./selection.js";

/**
 * @typedef {object} Gesture
 * @property {"tap" | "pick" | "home" | "drop" | "stock" | "send" | "follow"} kind
 * @property {HTMLElement} [pile] the pile that the player touched
 * @property {HTMLElement[]} [cards] the card touched there, and those on it
 * @property {HTMLElement} [target] where they were dropped
 * @property {Record<string, string>} [fields] what to send
 *
 * @typedef {object} Order
 * @property {Record<string, string>} fields
 * @property {HTMLElement[]} [cards] the cards to show on `landing` until the server answers
 * @property {HTMLElement} [landing]
 */

/** A gesture on a card, or on a pile if `card` is missing. @returns {Gesture} */
export const gestureOn = (kind, pile, card) => ({
  kind,
  pile,
  cards: card ? liftedWith(card) : [],
});

/** @param {Gesture} gesture @returns {Order | void} */
export function interpret(gesture) {
  if (!isPlaying()) return;
  const held = picked();
  pick(null);
  if (gesture.kind === "follow") return nextStep() && { fields: { follow: nextStep().value } };
  if (gesture.kind === "stock") return following({ fields: { move: stock().value } });
  if (gesture.kind === "send") return following({ fields: gesture.fields });

  const { kind, pile, cards, target } = gesture;
  const card = cards[0]?.isConnected && pileOf(cards[0]) === pile ? cards[0] : null;
  if (kind === "drop") return card && isWhole(cards) ? move(card, target, target) : undefined;
  if (kind === "home") return (held ?? card) && sendHome(held ?? card);
  if (held && landingOf(held, pile)) return move(held, pile);
  if (held && held === card) return kind === "tap" ? tapAgain(card) : announce("Put back.");
  if (held && isPlacing(held, kind, pile, card)) return move(held, pile);
  if (card) return touch(card, kind);
}

const stock = () => document.getElementById("stock");
const nextStep = () => board.querySelector("[name='follow']");

/** Whether the run that was lifted is still just that. */
function isWhole(cards) {
  const now = liftedWith(cards[0]);
  const whole = now.length === cards.length && now.every((card, index) => card === cards[index]);
  return whole && !cards[0].inert;
}

/** With a card in hand, tapping one that can move swaps them. Other taps try to put it down. */
function isPlacing(held, kind, pile, card) {
  if (pile === pileOf(held) || !(isColumn(pile) || isFoundation(pile))) return false;
  return kind === "pick" || isFoundation(pile) || !card?.dataset.to;
}

function touch(card, kind) {
  const targets = targetsOf(card);
  if (!targets.length) {
    shake(liftedWith(card));
    const covered = card !== pileOf(card).lastElementChild;
    return warn(`The ${nameOf(card)} ${covered ? "is covered" : "has nowhere to go"}.`);
  }
  if (kind === "tap" && "oneTap" in board.dataset) {
    const shown = "lit" in card.dataset && targets.find((pile) => "lit" in pile.dataset);
    if (shown) return move(card, shown);
    if ("obvious" in card.dataset) return move(card, targets[0]);
  }
  pick(card);
  const names = targets.map((pile) =>
    isFoundation(pile) ? "home" : `column ${pile.dataset.pile}`,
  );
  announce(`Picked up the ${nameOf(card)}. Choose ${names.join(" or ")}.`);
}

/** So a double click sends a card home, in either way of playing. */
function tapAgain(card) {
  const home = targetsOf(card).find(isFoundation);
  return home ? move(card, home) : announce("Put back.");
}

const sendHome = (card) =>
  card.inert ? touch(card, "tap") : move(card, board.querySelector(".foundations .pile"));

/** A move that the board does not offer is sent all the same, for the server to say why not. */
function move(card, target, droppedOn) {
  return following({
    fields: { move: notation(card, target), card: codeOf(card), card_id: card.id.slice(1) },
    cards: liftedWith(card),
    landing: landingOf(card, target) ?? droppedOn,
  });
}

/** Playing the step that is being shown keeps the rest of the winning line. */
function following(order) {
  const line = nextStep()?.value;
  if (!line || line.split(" ")[0] !== order.fields.move) return order;
  const { move: _, ...fields } = order.fields;
  return { ...order, fields: { ...fields, follow: line } };
}
