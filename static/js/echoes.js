/**
 * Makes a double or triple click count once.
 *
 * An echo is a press that comes hard on the last, on the same control or on whatever has taken its
 * place: the card beneath, another button, a dialog, the next page. Only piles, and controls marked
 * `data-repeats`, can be pressed again at once, and only while they stay the same.
 */

import { closest } from "./dom.js";
import { recall, remember } from "./memory.js";

const ECHO_TIME = 350; // from letting go to pressing again
// How far an echo may stray, in pixels. A finger strays further, but cards lie close together.
const MOUSE_REACH = 6;
const FINGER_REACH = { onPile: 15, elsewhere: 30 };
const LONGEST_SLIP = 40; // between pressing and letting go
export const CONTROLS = "button, a, summary, label";
const KEY = "last-press";

/**
 * @typedef {object} Press
 * @property {number} x
 * @property {number} y
 * @property {number} reach
 * @property {number} time when it, or its latest echo, was let go
 * @property {EventTarget | null} [control]
 * @property {boolean} [repeats]
 */

/** @type {Press | null} */
let last = null;
/** What the latest press is to the one before it. @type {"new" | "repeat" | "echo"} */
let latest = "new";

export const isEcho = () => latest === "echo";

export function ignoreEchoes() {
  last = fromLastPage();
  addEventListener("pointerdown", press, { capture: true });
  addEventListener("pointerup", release, { capture: true });
  addEventListener("click", click, { capture: true });
  addEventListener("keydown", key, { capture: true });
}

/** @param {PointerEvent} event */
function press(event) {
  const pile = closest(event.target, "[data-pile]");
  // While a menu is open, its summary is another control: the whole window, which closes it.
  const pressed = closest(event.target, ".opener[open]") ?? closest(event.target, CONTROLS);
  const control = pressed ?? pile?.lastElementChild ?? event.target;
  const isQuick = last !== null && event.timeStamp - last.time < ECHO_TIME;
  if (last?.control === control) latest = last.repeats ? "repeat" : isQuick ? "echo" : "new";
  else latest = last && isQuick && distance(last, event) < last.reach ? "echo" : "new";
  if (isEcho()) return;
  const finger = FINGER_REACH[pile ? "onPile" : "elsewhere"];
  last = {
    x: event.clientX,
    y: event.clientY,
    reach: event.pointerType === "mouse" ? MOUSE_REACH : finger,
    time: -Infinity,
    control,
    repeats: Boolean(pile ?? closest(control, "[data-repeats]")),
  };
}

/** @param {PointerEvent} event */
function release(event) {
  if (!last || event.button !== 0) return;
  if (distance(last, event) > LONGEST_SLIP) {
    last = null; // it was a drag
    return;
  }
  Object.assign(last, { x: event.clientX, y: event.clientY, time: event.timeStamp });
  if (last.repeats) return;
  const { x, y, reach } = last;
  remember("sessionStorage", KEY, JSON.stringify({ x, y, reach, time: Date.now() }));
}

/** @param {MouseEvent} event */
function click(event) {
  // The device's own count knows of a player who has asked for slower double clicks.
  const echoes = event.detail > 0 && (isEcho() || (event.detail > 1 && latest !== "repeat"));
  // Away from the table, links are for browsing, and may be clicked as fast as the reader likes.
  if (!echoes || !closest(event.target, ".at-table, button, .opener")) return;
  event.preventDefault();
  event.stopPropagation();
}

/** @param {KeyboardEvent} event */
function key(event) {
  last = null;
  if (event.repeat && event.key === "Enter" && closest(event.target, "button")) {
    event.preventDefault(); // held down, it would press the button over and over
  }
}

/** @param {Press} from @param {PointerEvent} event */
const distance = (from, event) => Math.hypot(event.clientX - from.x, event.clientY - from.y);

/** @returns {Press | null} */
function fromLastPage() {
  /** @type {Press | null} */
  const kept = JSON.parse(recall("sessionStorage", KEY) ?? "null");
  remember("sessionStorage", KEY, null);
  const [arrival] = performance.getEntriesByType("navigation");
  const byClick = arrival instanceof PerformanceNavigationTiming && arrival.type === "navigate";
  return kept && byClick ? { ...kept, time: performance.now() - (Date.now() - kept.time) } : null;
}
