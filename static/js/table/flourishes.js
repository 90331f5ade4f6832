/** Animations that are not moves: the deal, a refusal and a win. None of them delays input. */

import { byId, findAll } from "../dom.js";
import { animateFace, centreOf, raise } from "../glide.js";
import { board, cardsIn, pileNamed } from "./board.js";

const DEAL_TIME = 600;
const WREATH_TIME = 4800;
const WREATH_STEPS = 36;

export function deal() {
  const stock = centreOf(pileNamed("stock"));
  const columns = findAll(board, ".columns .pile");
  const count = board.querySelectorAll(".columns .card").length;
  columns.forEach((column, across) => {
    column.querySelectorAll(".card").forEach((card, down) => {
      const { x, y } = centreOf(card);
      const delay = ((down * columns.length + across) / count) * DEAL_TIME;
      const away = { translate: `${stock.x - x}px ${stock.y - y}px` };
      const frames = [{ ...away, opacity: 0 }, { opacity: 1, offset: 0.15 }, { translate: "0 0" }];
      animateFace(card, frames, { duration: 300, delay, easing: "ease-out", fill: "backwards" });
    });
  });
}

/** The stock's top card starts for the waste, before the server has said what it is. */
export function nudgeStock() {
  const direction = "leftHanded" in board.dataset ? -1 : 1;
  const frames = { translate: ["0 0", `${direction * 22}% 0`, "0 0"], offset: [0, 0.3, 1] };
  animateFace(byId("stock"), frames, { duration: 260, easing: "ease-out" });
}

/** @param {HTMLElement[]} cards */
export function shake(cards) {
  const frames = { translate: ["0 0", "-6% 0", "6% 0", "-4% 0", "3% 0", "0 0"] };
  for (const card of cards) animateFace(card, frames, { duration: 280 });
}

/** Once the last cards have landed, the whole pack wheels round the table and comes home. */
export async function celebrate() {
  await new Promise(requestAnimationFrame);
  const flights = board.getAnimations({ subtree: true });
  await Promise.allSettled(flights.map((flight) => flight.finished));

  const table = board.getBoundingClientRect();
  const cards = findAll(board, ".foundations .pile").flatMap(cardsIn);
  const [across, down] = [table.width / 2, table.height / 2];
  cards.forEach((card, index) => {
    const home = centreOf(card);
    const wheel = Array.from({ length: WREATH_STEPS + 1 }, (_, step) => {
      const angle = 2 * Math.PI * (index / cards.length + step / WREATH_STEPS / 2 - 0.5);
      // A face turns about the middle of its top edge, which is therefore put on the outer rim.
      const x = table.x + across * (1 + 0.97 * Math.sin(angle)) - home.x;
      const y = table.y + down * (1 - 0.97 * Math.cos(angle)) - home.y;
      const offset = 0.12 + (0.76 * step) / WREATH_STEPS;
      return { translate: `${x}px ${y}px`, rotate: `${angle}rad`, offset };
    });
    const rest = { translate: "0 0", rotate: "0rad", easing: "ease-in-out" };
    const timing = { duration: WREATH_TIME };
    animateFace(card, [rest, ...wheel, rest], timing);
    raise(card, [index + 1, index + 1], timing);
  });
}
