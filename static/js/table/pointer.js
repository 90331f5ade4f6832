/**
 * Taps and drags. The card is named when the pointer goes down, so a board that changes under a
 * finger cannot turn the tap into one on another card.
 */

import { board, FACE_UP, isColumn, isPlaying, pileOf } from "./board.js";
import { Drag } from "./drag.js";
import { gestureOn } from "./gestures.js";
import { perform } from "./queue.js";
import { pick } from "./selection.js";

const DRAG_DISTANCE = 5;
const HOLD_TIME = 450;
const DOUBLE_CLICK_TIME = 300;

/** Pointers that are down, by their ids: two thumbs may take turns on the stock. */
const presses = new Map();
let lastRelease = -Infinity;
let lastTap = null;

export function listenToPointers() {
  board.addEventListener("pointerdown", press);
  addEventListener("pointermove", move);
  addEventListener("pointerup", release);
  addEventListener("pointercancel", (event) => end(event)?.drag?.letGo());
  board.addEventListener("click", click);
  board.addEventListener("contextmenu", (event) => {
    const gesture = gestureAt(event.target, "pick");
    if (!gesture?.cards?.length) return;
    event.preventDefault();
    // A finger's long press is already timed.
    if (![...presses.values()].some((press) => press.holdTimer)) perform(gesture);
  });
}

/** @returns {import("./gestures.js").Gesture | undefined} */
export function gestureAt(element, kind) {
  const pile = pileOf(element);
  if (!pile || !isPlaying()) return;
  if (pile.dataset.pile === "stock") return { kind: "stock" };
  // A card that a preview has just uncovered is still inert, so the event comes from its pile.
  const uncovered = element === pile && !isColumn(pile) ? pile.lastElementChild : element;
  return gestureOn(kind, pile, uncovered.closest(FACE_UP));
}

function press(event) {
  if (event.button !== 0 || event.ctrlKey) return;
  const gesture = gestureAt(event.target, "tap");
  if (!gesture) return event.target.closest("button, a") || pick(null);
  const press = { gesture, x: event.clientX, y: event.clientY };
  if (event.pointerType !== "mouse" && gesture.cards?.[0]?.dataset.to) {
    press.holdTimer = setTimeout(() => {
      press.held = true;
      perform({ ...gesture, kind: "pick" });
    }, HOLD_TIME);
  }
  end(event)?.drag?.letGo();
  presses.set(event.pointerId, press);
}

function move(event) {
  const press = presses.get(event.pointerId);
  if (!press?.gesture.cards?.length) return;
  if (!press.drag && distance(press, event) > DRAG_DISTANCE && !Drag.isActive()) {
    clearTimeout(press.holdTimer);
    press.drag = new Drag(press.gesture.cards, press);
  }
  press.drag?.moveTo(event.clientX, event.clientY);
}

function release(event) {
  const press = end(event);
  if (!press) return;
  lastRelease = event.timeStamp;
  const { gesture, drag } = press;
  const target = drag?.target();
  drag?.letGo();
  if (target) return perform({ ...gesture, kind: "drop", target });
  // A hurried click slides a little, and is a click all the same.
  const isTap = drag ? drag.wasSlight() : gesture.cards?.length || isNear(press, event);
  if (isTap && !press.held && !isEcho(press, event)) perform(gesture);
}

function end(event) {
  const press = presses.get(event.pointerId);
  presses.delete(event.pointerId);
  clearTimeout(press?.holdTimer);
  return press;
}

/** Letting go well away from the stock, or from an empty pile, calls the tap off. */
function isNear(press, event) {
  return distance(press, event) < document.getElementById("stock").offsetWidth;
}

/** The second half of a double click must not play the card that the first half uncovered. */
function isEcho(press, event) {
  const card = press.gesture.cards?.[0];
  const echo =
    card &&
    lastTap?.card &&
    lastTap.card !== card &&
    event.timeStamp - lastTap.time < DOUBLE_CLICK_TIME &&
    distance(lastTap, event) < DRAG_DISTANCE;
  lastTap = echo ? null : { card, time: event.timeStamp, x: event.clientX, y: event.clientY };
  return echo;
}

/** Keys and screen readers click without a pointer. */
function click(event) {
  if (!pileOf(event.target)) return;
  event.preventDefault();
  const followsPointer = event.detail > 0 && event.timeStamp - lastRelease < 1000;
  const gesture = !followsPointer && gestureAt(event.target, "tap");
  if (gesture) perform(gesture);
}

const distance = (from, event) => Math.hypot(event.clientX - from.x, event.clientY - from.y);
