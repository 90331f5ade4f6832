/**
 * Taps and drags. The card is named when the pointer goes down, so a board that changes under a
 * finger cannot turn the tap into one on another card.
 */

import { byId, closest } from "../dom.js";
import { isEcho } from "../echoes.js";
import { board, FACE_UP, isColumn, isPlaying, keyOf, pileAt } from "./board.js";
import { Drag } from "./drag.js";
import { cardsTouched, gestureOn } from "./gestures.js";
import { perform } from "./queue.js";
import { pick } from "./selection.js";

const DRAG_DISTANCE = 5;
const HOLD_TIME = 450;

/**
 * @typedef {import("./gestures.js").Touch | {kind: "stock"}} Pointing
 *
 * @typedef {object} Press
 * @property {Pointing} gesture what it means if it turns out to be a tap
 * @property {number} x
 * @property {number} y
 * @property {boolean} canTap false once it has been held, or if it is half of a double click
 * @property {number} [holdTimer]
 * @property {Drag} [drag]
 */

/**
 * Pointers that are down, by their ids: two thumbs may take turns on the stock.
 * @type {Map<number, Press>}
 */
const presses = new Map();
let lastRelease = -Infinity;

export function listenToPointers() {
  board.addEventListener("pointerdown", press);
  addEventListener("pointermove", move);
  addEventListener("pointerup", release);
  addEventListener("pointercancel", (event) => end(event)?.drag?.letGo());
  board.addEventListener("click", click);
  board.addEventListener("contextmenu", (event) => {
    const gesture = gestureAt(event.target, "pick");
    if (!gesture || !cardsOf(gesture).length) return;
    event.preventDefault();
    // A finger's long press is already timed.
    if (![...presses.values()].some((press) => press.holdTimer)) perform(gesture);
  });
}

/**
 * @param {EventTarget | null} target
 * @param {"tap" | "pick"} kind
 * @returns {Pointing | undefined}
 */
export function gestureAt(target, kind) {
  const pile = pileAt(target);
  if (!pile || !isPlaying()) return;
  if (keyOf(pile) === "stock") return { kind: "stock" };
  // A card that a preview has just uncovered is still inert, so the event comes from its pile.
  const uncovered = target === pile && !isColumn(pile) ? pile.lastElementChild : target;
  return gestureOn(kind, pile, closest(uncovered, FACE_UP));
}

/** @param {Pointing} gesture */
const cardsOf = (gesture) => (gesture.kind === "stock" ? [] : cardsTouched(gesture));

/** @param {PointerEvent} event */
function press(event) {
  if (event.button !== 0 || event.ctrlKey) return;
  const gesture = gestureAt(event.target, "tap");
  if (!gesture) {
    if (!closest(event.target, "button, a")) pick(null);
    return;
  }
  /** @type {Press} */
  const press = { gesture, x: event.clientX, y: event.clientY, canTap: !isEcho() };
  const canMove = cardsOf(gesture)[0]?.dataset.to;
  if (event.pointerType !== "mouse" && gesture.kind !== "stock" && canMove) {
    press.holdTimer = setTimeout(() => {
      press.canTap = false;
      perform({ ...gesture, kind: "pick" });
    }, HOLD_TIME);
  }
  end(event)?.drag?.letGo();
  presses.set(event.pointerId, press);
}

/** @param {PointerEvent} event */
function move(event) {
  const press = presses.get(event.pointerId);
  if (!press || !cardsOf(press.gesture).length) return;
  if (!press.drag && distance(press, event) > DRAG_DISTANCE && !Drag.isActive()) {
    clearTimeout(press.holdTimer);
    press.drag = new Drag(cardsOf(press.gesture), press);
  }
  press.drag?.moveTo(event.clientX, event.clientY);
}

/** @param {PointerEvent} event */
function release(event) {
  const press = end(event);
  if (!press) return;
  lastRelease = event.timeStamp;
  const { gesture, drag } = press;
  const target = drag?.target();
  drag?.letGo();
  if (target && gesture.kind !== "stock") {
    return perform({ ...gesture, kind: "drop", target: keyOf(target) });
  }
  // A hurried click slides a little, and is a click all the same.
  const isTap = drag ? drag.wasSlight() : cardsOf(gesture).length || isNear(press, event);
  if (isTap && press.canTap) perform(gesture);
}

/** @param {PointerEvent} event */
function end(event) {
  const press = presses.get(event.pointerId);
  presses.delete(event.pointerId);
  clearTimeout(press?.holdTimer);
  return press;
}

/**
 * Letting go well away from the stock, or from an empty pile, calls the tap off.
 * @param {Press} press
 * @param {PointerEvent} event
 */
const isNear = (press, event) => distance(press, event) < byId("stock").offsetWidth;

/** Keys and screen readers click without a pointer. @param {MouseEvent} event */
function click(event) {
  if (!pileAt(event.target)) return;
  event.preventDefault();
  const followsPointer = event.detail > 0 && event.timeStamp - lastRelease < 1000;
  const gesture = !followsPointer && gestureAt(event.target, "tap");
  if (gesture) perform(gesture);
}

/** @param {Press} from @param {PointerEvent} event */
const distance = (from, event) => Math.hypot(event.clientX - from.x, event.clientY - from.y);
