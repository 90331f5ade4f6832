/** What changed between two boards, in words. */

import { board, cardsIn, isColumn, isFoundation, nameOf, pileNamed } from "./board.js";

const COMMANDS = { undo: "Undone.", redo: "Redone." };
const HOME_CARDS_NAMED = 3;

/** Where each face-up card lies. @returns {Map<HTMLElement, HTMLElement>} */
export function census() {
  const piles = [...board.querySelectorAll("[data-pile]")];
  return new Map(piles.flatMap((pile) => cardsIn(pile).map((card) => [card, pile])));
}

/**
 * @param {ReturnType<typeof census>} before
 * @returns {{sentences: string[], cardsHome: number}}
 */
export function changesSince(before) {
  const sentences = [];
  const home = [];
  const arrivals = new Map();
  for (const [card, pile] of census()) {
    if (before.get(card) === pile) continue;
    if (isFoundation(pile)) home.push(nameOf(card));
    else if (before.has(card)) arrivals.set(pile, [...(arrivals.get(pile) ?? []), nameOf(card)]);
    else if (isColumn(pile)) sentences.push(`Turned up the ${nameOf(card)}.`);
    else sentences.push(`Drew the ${nameOf(card)}, ${pileNamed("stock").textContent} left.`);
  }
  for (const [pile, [first, ...rest]] of arrivals) {
    const where = isColumn(pile) ? `column ${pile.dataset.pile}` : "the waste";
    sentences.unshift(
      `Moved the ${first}${rest.length ? ` and ${rest.length} more` : ""} to ${where}.`,
    );
  }
  if (home.length > HOME_CARDS_NAMED) sentences.push(`Sent ${home.length} cards home.`);
  else if (home.length) sentences.push(`Sent home the ${home.join(", the ")}.`);
  return { sentences, cardsHome: home.length };
}

/** All that a screen reader should hear after a request: the moves, then the board's own news. */
export function narrate({ fields, sentences }) {
  const news = [...board.querySelectorAll("[data-news]")].map((element) => element.textContent);
  if (fields.move === "restart") return "Restarted.";
  if (fields.move === "r") return "Turned the waste over.";
  return [COMMANDS[fields.move] ?? "", ...sentences, ...news].join(" ").replace(/\s+/g, " ").trim();
}
