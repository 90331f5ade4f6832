/** Highlights the twins of the card under the pointer or the focus, and the cards that go on it. */

import { board, mark } from "./board.js";

const RANKS = "A23456789TJQK";

export function listenForKin() {
  // For each suit, the suits that are built on it, such as "C:HD S:HD H:CS D:CS".
  const builds = Object.fromEntries(board.dataset.builds.split(" ").map((pair) => pair.split(":")));
  const all = (code) => [...board.querySelectorAll(`[data-card="${code}"]`)];

  function highlight(card) {
    if (!card) return ["twin", "follower"].forEach((name) => mark(name));
    const [rank, suit] = card.dataset.card;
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
    board.addEventListener(type, ({ target }) => highlight(target.closest("[data-card]")));
  }
  board.addEventListener(
    "pointerleave",
    (event) => event.pointerType === "mouse" && highlight(null),
  );
  board.addEventListener("board:changed", () => highlight(null));
}
