/** The time played. The server keeps it; between moves this runs on, as far as the server would. */

import { duration } from "../words.js";
import { isPlaying, version } from "./board.js";

const display = document.getElementById("clock");
const given = display?.dataset ?? {};
let seconds = Number(given.seconds);
let since = performance.now() - 1000 * Number(given.pause);
let setAt = version();

export function startClock() {
  show(); // the page's own figure leaves out the pause since the last move
  if (display) setInterval(show, 250);
}

/** @param {number} played the server's figure */
export function setClock(played) {
  if (!display || setAt === version()) return;
  setAt = version();
  // The server counts whole seconds, so a small difference is rounding, and not worth a stutter.
  const shown = elapsed();
  seconds = isPlaying() && Math.abs(shown - played) < 1.5 && played > 0 ? shown : played;
  since = performance.now();
  show();
}

function elapsed() {
  const hasBegun = version() > 0 || "fromDeal" in given;
  const idle = Math.min((performance.now() - since) / 1000, Number(given.longestPause));
  return seconds + (isPlaying() && hasBegun ? idle : 0);
}

function show() {
  const text = duration(Math.floor(elapsed()));
  if (display && display.textContent !== text) display.textContent = text;
}
