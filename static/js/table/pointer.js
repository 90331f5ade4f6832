/**
 * Taps and drags. The card is named when the pointer goes down, so a board that changes under a
 * finger cannot turn the tap into one on another card.
 */

import { byId, closest } from "../dom.js";
import { isEcho } from "../echoes.js";
import { TREMBLE } from "../trembles.js";
import { board, FACE_UP, isColumn, isPlaying, keyOf, pileAt, targetsOf } from "./board.js";
import { Drag } from "./drag.js";
import { cardsTouched, gestureOn } from "./gestures.js";
import { perform } from "./queue.js";
import { pick } from "./selection.js";

const DRAG_DISTANCE = 5;
const MOUSE_TREMBLE = 12;
const HOLD_TIME = 1500; // well beyond the tap of a slow hand

/**
 * @typedef {import("./gestures.js").Touch | {kind: "stock"}} Pointing
 *
 * @typedef {object} Press
 * @property {Pointing} gesture what it means if it turns out to be a tap
 * @property {number} x
 * @property {number} y
 * @property {boolean} isFinger or a pen
 * @property {number} tremble how far it may wander, and be a tap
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
    // A finger's long press is timed here, and is not for the browser's menu.
    if ([...presses.values()].some((press) => press.isFinger)) return event.preventDefault();
    const gesture = gestureAt(event.target, "pick");
    if (!gesture || !cardsOf(gesture).length) return;
    event.preventDefault();
    perform(gesture);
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
  const [{ clientX: x, clientY: y }, isFinger] = [event, event.pointerType !== "mouse"];
  const tremble = isFinger ? TREMBLE : MOUSE_TREMBLE;
  /** @type {Press} */
  const press = { gesture, x, y, isFinger, tremble, canTap: !isEcho() };
  const [card] = cardsOf(gesture);
  // Holding a card offers its places. Where there is no choice, the longest press is a tap.
  if (isFinger && gesture.kind !== "stock" && card && targetsOf(card).length > 1) {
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
    press.drag = new Drag(cardsOf(press.gesture), press);
  }
  press.drag?.moveTo(event.clientX, event.clientY);
  if (press.drag && !press.drag.wasSlight()) clearTimeout(press.holdTimer);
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
const isNear = (press, event) =>
  distance(press, event) <= Math.max(press.tremble, byId("stock").offsetWidth);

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
