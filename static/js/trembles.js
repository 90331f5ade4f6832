/**
 * A finger that trembles on a button, or rests there, has pressed it. Browsers give no click for
 * either. Cards and the stock are in table/pointer.js.
 */

import { closest } from "./dom.js";
import { CONTROLS, isEcho } from "./echoes.js";

/** How far a finger may wander, in pixels, and still have tapped. */
export const TREMBLE = 24;
const SLIDE = 2 * TREMBLE; // if it ends on the control where it began
// A touch that is as still and as short as this is a click in every browser.
const STEADY = { distance: 6, time: 300 };

/** @type {{control: HTMLElement, x: number, y: number, time: number, furthest: number} | null} */
let press = null;

export function forgiveTrembles() {
  addEventListener("touchstart", begin, { passive: true });
  addEventListener("touchmove", follow, { passive: true });
  addEventListener("touchend", end);
  // A finger that has scrolled something meant to.
  addEventListener("scroll", () => (press = null), { capture: true });
}

/** @param {TouchEvent} event */
function begin({ target, touches, timeStamp }) {
  const control = closest(target, CONTROLS);
  const [{ clientX: x, clientY: y }] = touches;
  const counts = control && touches.length === 1 && !control.closest("#board [data-pile]");
  press = counts ? { control, x, y, time: timeStamp, furthest: 0 } : null;
}

/** @param {TouchEvent} event */
function follow({ changedTouches: [{ clientX, clientY }] }) {
  if (!press) return;
  press.furthest = Math.max(press.furthest, Math.hypot(clientX - press.x, clientY - press.y));
}

/** @param {TouchEvent} event */
function end(event) {
  follow(event);
  if (!press) return;
  const { control, furthest, time } = press;
  press = null;
  if (furthest <= STEADY.distance && event.timeStamp - time <= STEADY.time) return;
  const [{ clientX, clientY }] = event.changedTouches;
  const isOnIt = control.contains(document.elementFromPoint(clientX, clientY));
  if (furthest > (isOnIt ? SLIDE : TREMBLE) || isEcho()) return;
  if (event.cancelable) event.preventDefault(); // or some browsers would click as well
  control.click();
}
