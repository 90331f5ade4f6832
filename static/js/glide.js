/**
 * Makes cards glide from where they were to where they are, on a live board or a still.
 *
 *     const glide = watchLayout(box);
 *     // change or replace the board inside the box
 *     glide();
 *
 * Only a card's face moves. Its button is in its new place at once, so no animation blocks a tap.
 */

import { find, findAll, present } from "./dom.js";
import { pace } from "./pace.js";

const CARDS = ".card[id^='c'], .card[data-card-id]";
const GLIDE_TIME = 210;
const FLIP_TIME = 170;
const PROCESSION_TIME = 1600;
const EASING = "cubic-bezier(0.25, 0.7, 0.3, 1)";
const IN_THE_AIR = 300;

/**
 * @typedef {object} Point
 * @property {string} pile
 * @property {number} depth how many cards lie beneath it
 * @property {number} x
 * @property {number} y
 * @property {number} width
 *
 * @typedef {Point & {card: HTMLElement}} Spot
 * @typedef {{from: Point, to: Spot, flips?: boolean}} Flight
 */

/**
 * Animates the face of a card, in place of whatever it was doing.
 * @param {Element} card
 * @param {Keyframe[] | PropertyIndexedKeyframes} frames
 * @param {KeyframeAnimationOptions} timing
 */
export function animateFace(card, frames, timing) {
  if (!pace()) return;
  for (const old of card.getAnimations({ subtree: true })) {
    if (old.effect instanceof KeyframeEffect && old.effect.pseudoElement) old.cancel();
  }
  card.animate(frames, { ...paced(timing), pseudoElement: "::before" });
}

/**
 * Lifts a card above the others for a while.
 * @param {Element} card
 * @param {number[]} zIndex
 * @param {KeyframeAnimationOptions} timing
 */
export function raise(card, zIndex, timing) {
  if (pace()) card.animate({ zIndex }, paced(timing));
}

/** @param {KeyframeAnimationOptions} timing at the usual pace */
function paced({ duration, delay = 0, ...rest }) {
  const factor = pace();
  return { ...rest, duration: Number(duration) * factor, delay: delay * factor };
}

/**
 * The middle of a card's top edge, about which its face scales and turns.
 * @param {Element} element
 */
export function centreOf(element) {
  const { x, y, width } = element.getBoundingClientRect();
  return { x: x + width / 2, y, width };
}

/** @param {Element} root @returns {() => void} */
export function watchLayout(root) {
  if (!pace()) return () => {};
  const before = spotsIn(root);
  const stockBefore = stockSize(root);
  return () => {
    const stock = present(find(root, "[data-pile='stock']"));
    const drawn = stockBefore - stockSize(root);
    /** @type {Flight[]} */
    const flights = [];
    for (const [key, to] of spotsIn(root)) {
      const from = before.get(key);
      if (from) {
        if (hasMoved(from, to)) flights.push({ from: asSeen(from), to });
      } else if (drawn > 0 && !/^\d/.test(to.pile)) {
        flights.push({ from: { ...centreOf(stock), pile: "stock", depth: 0 }, to, flips: true });
      } else {
        animateFace(to.card, { rotate: ["y 90deg", "y 0deg"] }, { duration: FLIP_TIME });
      }
    }
    /** @param {Flight} flight */
    const goesHome = ({ from, to }) => to.pile.startsWith("f") && from.pile !== to.pile;
    const procession = inPlayingOrder(flights.filter(goesHome));
    const interval = Math.min(90, PROCESSION_TIME / procession.length);
    procession.forEach((flight, turn) => fly(flight, turn * interval, turn));
    flights
      .filter((flight) => !goesHome(flight))
      .forEach((flight) => fly(flight, 0, flight.to.depth));
    if (drawn < 0) returnToStock(root);
  };
}

/** @param {Element} root */
function spotsIn(root) {
  /** @type {Map<string, Spot>} */
  const spots = new Map();
  for (const pile of findAll(root, "[data-pile]")) {
    findAll(pile, CARDS).forEach((card, depth) => {
      const spot = { card, pile: present(pile.dataset.pile), depth, ...centreOf(card) };
      spots.set(card.id || present(card.dataset.cardId), spot);
    });
  }
  return spots;
}

/** @param {Element} root */
const stockSize = (root) => Number(root.querySelector("[data-pile='stock']")?.textContent);

/** @param {Spot} from @param {Spot} to */
const hasMoved = (from, to) =>
  Math.hypot(from.x - to.x, from.y - to.y) > 0.5 && !("isDragged" in to.card.dataset);

/** Where a face really is, if it is still on its way. @param {Spot} spot */
function asSeen(spot) {
  if (!spot.card.isConnected) return spot;
  const { translate, scale } = getComputedStyle(spot.card, "::before");
  const [x = 0, y = 0] = translate.split(" ").map((length) => parseFloat(length) || 0);
  return { ...spot, x: spot.x + x, y: spot.y + y, width: spot.width * (parseFloat(scale) || 1) };
}

/** @param {Flight} flight @param {number} delay @param {number} height */
function fly({ from, to, flips }, delay, height) {
  const frames = {
    translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"],
    scale: [from.width / to.width, 1],
    ...(flips && { rotate: ["y 80deg", "y 0deg"] }),
  };
  animateFace(to.card, frames, { duration: GLIDE_TIME, delay, easing: EASING, fill: "backwards" });
  if (from.pile === to.pile && from.x === to.x) return; // its column has only tightened
  // Until its turn comes, a card keeps its place among those that it is leaving.
  if (delay) raise(to.card, [from.depth + 1, from.depth + 1], { duration: delay });
  raise(to.card, [IN_THE_AIR + height, IN_THE_AIR + height], { duration: GLIDE_TIME, delay });
}

/**
 * Low cards first, but none before the cards that covered it or the cards that it lands on.
 * @param {Flight[]} flights
 */
function inPlayingOrder(flights) {
  const left = [...flights].sort((a, b) => a.to.depth - b.to.depth);
  /** @param {Flight} flight @param {Flight} other */
  const waitsFor = (flight, other) =>
    (other.from.pile === flight.from.pile && other.from.depth > flight.from.depth) ||
    (other.to.pile === flight.to.pile && other.to.depth < flight.to.depth);
  return flights.map(() => {
    const free = left.findIndex((flight) => !left.some((other) => waitsFor(flight, other)));
    return left.splice(Math.max(free, 0), 1)[0];
  });
}

/** An undone draw, or a redeal. @param {Element} root */
function returnToStock(root) {
  const back = present(find(root, "[data-pile='stock'] .card"));
  const distance = centreOf(present(find(root, "[data-pile='waste']"))).x - centreOf(back).x;
  const timing = { duration: GLIDE_TIME, easing: EASING };
  animateFace(back, { translate: [`${distance}px 0`, "0 0"] }, timing);
  raise(back, [IN_THE_AIR, IN_THE_AIR], timing);
}
