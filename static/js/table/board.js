/** Reads the board that the server drew. Whatever is known of the rules is in its attributes. */

/** Swaps morph the board in place, so this is always the same element. */
export const board = /** @type {HTMLFormElement} */ (document.getElementById("board"));

export const FACE_UP = ".card[id^='c']";

const RANK_NAMES = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
const SUIT_NAMES = { C: "clubs", S: "spades", H: "hearts", D: "diamonds" };

/** @param {string} key `stock`, `waste`, `1`… or `f1`… */
export const pileNamed = (key) => board.querySelector(`[data-pile="${key}"]`);

/** @param {Element} element @returns {HTMLElement | null} */
export const pileOf = (element) => element.closest("[data-pile]");

export const isColumn = (pile) => /^\d/.test(pile.dataset.pile);
export const isFoundation = (pile) => pile.dataset.pile.startsWith("f");
export const isPlaying = () => board.dataset.status === "playing";

/** The face-up cards of a pile, from the bottom. @returns {HTMLElement[]} */
export const cardsIn = (pile) => [...pile.querySelectorAll(FACE_UP)];

/** `9H`. */
export const codeOf = (card) => card.dataset.card ?? card.dataset.buried;

/** `9 of hearts`. */
export function nameOf(card) {
  const [rank, suit] = codeOf(card);
  return `${RANK_NAMES[rank] ?? rank} of ${SUIT_NAMES[suit]}`;
}

/** The piles that take a card, the likeliest first. @returns {HTMLElement[]} */
export const targetsOf = (card) => card.dataset.to?.split(" ").map(pileNamed) ?? [];

/** The pile on which a card would land if it were sent to `pile`: any foundation will do. */
export const landingOf = (card, pile) =>
  targetsOf(card).find((target) => target === pile || (isFoundation(target) && isFoundation(pile)));

/** A card, and those that would be lifted with it. */
export function liftedWith(card) {
  const cards = cardsIn(pileOf(card));
  return isColumn(pileOf(card)) ? cards.slice(cards.indexOf(card)) : [card];
}

/** The move that takes a card to a pile, such as `3-7x2`, whether it is legal or not. */
export function notation(card, target) {
  const count = liftedWith(card).length;
  const to = isFoundation(target) ? "f" : target.dataset.pile;
  return `${sourceOf(card)}-${to}${count > 1 ? `x${count}` : ""}`;
}

function sourceOf(card) {
  const pile = pileOf(card);
  if (isColumn(pile)) return pile.dataset.pile;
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
