/** Highlights the twins of the card under the pointer or the focus, and the cards that go on it. */

import { closest, findAll } from "../dom.js";
import { board, codeOf, mark } from "./board.js";
import { onBoardChange } from "./queue.js";

const RANKS = "A23456789TJQK";

/** @param {string} rule for each suit, the suits that are built on it: "C:HD S:HD H:CS D:CS" */
export function listenForKin(rule) {
  /** @type {Record<string, string>} */
  const builds = Object.fromEntries(rule.split(" ").map((pair) => pair.split(":")));
  /** @param {string} code */
  const all = (code) => findAll(board, `[data-card="${code}"]`);

  /** @param {HTMLElement | null} card */
  function highlight(card) {
    if (!card) return ["twin", "follower"].forEach((name) => mark(name));
    const [rank, suit] = codeOf(card);
    const below = RANKS[RANKS.indexOf(rank) - 1];
    mark(
      "twin",
      all(rank + suit).filter((twin) => twin !== card),
    );
    mark(
      "follower",
      [...builds[suit]].flatMap((other) => all(below + other)),
    );
  }

  for (const type of ["pointerover", "focusin"]) {
    board.addEventListener(type, ({ target }) => highlight(closest(target, "[data-card]")));
  }
  board.addEventListener(
    "pointerleave",
    (event) => event.pointerType === "mouse" && highlight(null),
  );
  onBoardChange(() => highlight(null));
}
