/** What changed between two boards, in words. */

import { findAll } from "../dom.js";
import { say } from "../words.js";
import {
  board,
  cardsIn,
  isColumn,
  isFoundation,
  keyOf,
  nameOf,
  pileNamed,
  piles,
} from "./board.js";

const HOME_CARDS_NAMED = 3;

/** Where each face-up card lies. @returns {Map<HTMLElement, HTMLElement>} */
export const census = () =>
  new Map(piles().flatMap((pile) => cardsIn(pile).map((card) => [card, pile])));

/**
 * @param {ReturnType<typeof census>} before
 * @returns {{sentences: string[], cardsHome: number}}
 */
export function changesSince(before) {
  const sentences = [];
  const home = [];
  let drawn = "";
  /** @type {Map<HTMLElement, string[]>} */
  const arrivals = new Map();
  for (const [element, pile] of census()) {
    if (before.get(element) === pile) continue;
    const card = nameOf(element);
    if (isFoundation(pile)) home.push(card);
    else if (before.has(element)) arrivals.set(pile, [...(arrivals.get(pile) ?? []), card]);
    else if (isColumn(pile)) sentences.push(say("turnedUp", { card }));
    else drawn = card; // of several, the one that can be played
  }
  if (drawn) sentences.unshift(say("drew", { card: drawn, count: pileNamed("stock").textContent }));
  for (const [pile, [card, ...rest]] of arrivals) {
    const fields = { card, count: rest.length, column: keyOf(pile) };
    if (isColumn(pile)) sentences.unshift(say(rest.length ? "movedRun" : "moved", fields));
    else sentences.unshift(say(rest.length ? "movedManyToWaste" : "movedToWaste", fields));
  }
  if (home.length > HOME_CARDS_NAMED) sentences.push(say("sentManyHome", { count: home.length }));
  else sentences.push(...home.map((card) => say("sentHome", { card })));
  return { sentences, cardsHome: home.length };
}

/**
 * All that a screen reader should hear after a request: the moves, then the board's own news.
 * @param {import("./queue.js").Change} change
 */
export function narrate({ granted, sentences }) {
  const move = granted.at(-1)?.move;
  const news = findAll(board, "[data-news]").map((element) => element.textContent);
  if (move === "restart") return say("restarted");
  if (move === "r") return say("redealt");
  const command = move === "undo" ? say("undone") : move === "redo" ? say("redone") : "";
  return [command, ...sentences, ...news].join(" ").replace(/\s+/g, " ").trim();
}
