/**
 * Turns what the player did into a request. Mouse, touch and keys all come this way.
 *
 * A gesture is plain data, and is read only when its turn comes, so it can build on the moves queued
 * before it. It names a card by its id, and where the player saw it: never just a position. The
 * server reads the plain cases in the same way, in app/web/board/queued.py.
 */

import { find, typedById } from "../dom.js";
import { oneOf, say } from "../words.js";
import {
  board,
  cardWithId,
  codeOf,
  idOf,
  isColumn,
  isFoundation,
  isPlaying,
  keyOf,
  landingOf,
  liftedWith,
  nameOf,
  notation,
  pileAt,
  pileNamed,
  pileOf,
  targetsOf,
  version,
} from "./board.js";
import { shake } from "./flourishes.js";
import { shownLine } from "./line.js";
import { announce, warn } from "./messages.js";
import { pick, picked } from "./selection.js";

/**
 * @typedef {object} Touch
 * @property {"tap" | "pick" | "home" | "drop"} kind
 * @property {string} pile the key of the pile that the player touched, if they touched one
 * @property {string[]} cards the ids of the card touched there, and of those on it
 * @property {string} [target] where they were dropped
 *
 * @typedef {object} Sending
 * @property {"send"} kind
 * @property {import("./server.js").Fields} fields
 * @property {number} [onlyAt] the version of the one board on which it is meant
 *
 * @typedef {Touch | Sending | {kind: "stock"} | {kind: "follow"}} Play
 * @typedef {Play | import("./leaving.js").Leaving} Gesture
 *
 * @typedef {object} Order
 * @property {import("./server.js").Fields} fields
 * @property {HTMLElement[]} [cards] the cards to show on `landing` until the server answers
 * @property {HTMLElement} [landing]
 */

/**
 * A gesture on a card, or on a pile if `card` is missing.
 * @param {Touch["kind"]} kind
 * @param {HTMLElement | null} pile
 * @param {HTMLElement | null} [card]
 * @returns {Touch}
 */
export const gestureOn = (kind, pile, card) => ({
  kind,
  pile: pile ? keyOf(pile) : "",
  cards: card ? liftedWith(card).map(idOf) : [],
});

/** Those that are still face up. @param {Touch} touch */
export const cardsTouched = ({ cards }) => cards.flatMap((id) => cardWithId(id) ?? []);

/**
 * The gestures as the server reads them, up to the first that must have a request of its own.
 * @param {Gesture[]} gestures
 */
export function inWords(gestures) {
  const words = gestures.map(wordFor);
  return words.includes("") ? words.slice(0, words.indexOf("")) : words;
}

/** @param {Gesture} gesture */
function wordFor(gesture) {
  switch (gesture.kind) {
    case "stock":
    case "follow":
      return gesture.kind;
    case "send": {
      const { move, confirm } = gesture.fields;
      return move && !confirm && gesture.onlyAt === undefined ? `move:${move}` : "";
    }
    case "leave":
      return "";
    default: {
      const { kind, pile, cards, target } = gesture;
      return [kind, pile, cards.join(","), ...(target ? [target] : [])].join(":");
    }
  }
}

/** @param {Play} gesture @returns {Order | void} */
export function interpret(gesture) {
  if (!isPlaying()) return;
  const held = picked();
  pick(null);
  switch (gesture.kind) {
    case "follow": {
      const follow = shownLine();
      if (follow) return { fields: { follow } };
      const advised = find(board, ".advice #play-hint")?.getAttribute("value");
      return advised ? { fields: { move: advised } } : undefined;
    }
    case "stock":
      return { fields: { move: typedById("stock", HTMLButtonElement).value } };
    case "send":
      return (gesture.onlyAt ?? version()) === version() ? { fields: gesture.fields } : undefined;
    default:
      return interpretTouch(gesture, held);
  }
}

/** @param {Touch} gesture @param {HTMLElement | null} held @returns {Order | void} */
function interpretTouch({ kind, cards, ...keys }, held) {
  const [pile, target] = [keys.pile, keys.target].map((key) => (key ? pileNamed(key) : null));
  const meant = cards.length ? cardWithId(cards[0]) : null;
  const card = pileAt(meant) === pile ? meant : null;
  if (target) return card && isWhole(card, cards) ? move(card, target, target) : undefined;
  if (kind === "home") return sendHome(held ?? card);
  if (held && pile) {
    if (landingOf(held, pile)) return move(held, pile);
    if (held === card) return kind === "tap" ? tapAgain(card) : announce(say("putBack"));
    if (isPlacing(held, kind, pile, card)) return move(held, pile);
  }
  if (card) return touch(card, kind);
}

/**
 * Whether the run that was lifted is still just that.
 * @param {HTMLElement} card
 * @param {string[]} ids
 */
const isWhole = (card, ids) => liftedWith(card).map(idOf).join() === ids.join() && !card.inert;

/**
 * With a card in hand, tapping one that can move swaps them. Other taps try to put it down.
 * @param {HTMLElement} held
 * @param {Touch["kind"]} kind
 * @param {HTMLElement} pile
 * @param {HTMLElement | null} card
 */
function isPlacing(held, kind, pile, card) {
  if (pile === pileOf(held) || !(isColumn(pile) || isFoundation(pile))) return false;
  return kind === "pick" || isFoundation(pile) || !card?.dataset.to;
}

/** @param {HTMLElement} card @param {Touch["kind"]} kind @returns {Order | void} */
function touch(card, kind) {
  const plays = kind === "tap" && "oneTap" in board.dataset;
  if (plays && "lit" in card.dataset) {
    // Any of the lit cards stands for the whole move that is being shown.
    const [first, pile] = [find(board, ".card[data-lit]"), find(board, ".pile[data-lit]")];
    if (first && pile) return move(first, pile);
  }
  const targets = targetsOf(card);
  if (!targets.length) {
    shake(liftedWith(card));
    const covered = card !== pileOf(card).lastElementChild;
    const taught = find(board, `[data-why-stuck="${card.id}"]`)?.textContent; // by a lesson
    return warn(taught ?? say(covered ? "covered" : "nowhere", { card: nameOf(card) }));
  }
  if (plays && "obvious" in card.dataset) return move(card, targets[0]);
  pick(card);
  const places = targets.map((pile) =>
    isFoundation(pile) ? say("home") : say("column", { column: keyOf(pile) }),
  );
  announce(say("pickedUp", { card: nameOf(card), places: oneOf(places) }));
}

/** So a double click sends a card home, in either way of playing. @param {HTMLElement} card */
function tapAgain(card) {
  const home = targetsOf(card).find(isFoundation);
  return home ? move(card, home) : announce(say("putBack"));
}

/** @param {HTMLElement | null} card @returns {Order | void} */
function sendHome(card) {
  if (card) return card.inert ? touch(card, "tap") : move(card, pileNamed("f1"));
}

/**
 * A move that the board does not offer is sent all the same, for the server to say why not.
 * @param {HTMLElement} card
 * @param {HTMLElement} target
 * @param {HTMLElement} [droppedOn]
 * @returns {Order}
 */
const move = (card, target, droppedOn) => ({
  fields: { move: notation(card, target), card: codeOf(card), card_id: idOf(card) },
  cards: liftedWith(card),
  landing: landingOf(card, target) ?? droppedOn,
});
