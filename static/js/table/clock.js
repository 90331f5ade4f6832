/** The time played. The server keeps it; between moves this runs on, as far as the server would. */

import { board, isPlaying } from "./board.js";

const display = document.getElementById("clock");
let seconds = Number(display?.dataset.seconds);
let since = performance.now() - 1000 * Number(display?.dataset.pause);
let version = board.dataset.version;

export function startClock() {
  if (display) setInterval(show, 250);
}

export function setClock(played) {
  if (!display || version === board.dataset.version) return;
  version = board.dataset.version;
  // The server counts whole seconds, so a small difference is rounding, and not worth a stutter.
  const shown = elapsed();
  seconds = isPlaying() && Math.abs(shown - played) < 1.5 && played > 0 ? shown : played;
  since = performance.now();
  show();
}

function elapsed() {
  const hasBegun = board.dataset.version !== "0" || "fromDeal" in display.dataset;
  const idle = Math.min((performance.now() - since) / 1000, Number(display.dataset.longestPause));
  return seconds + (isPlaying() && hasBegun ? idle : 0);
}

function show() {
  const total = Math.floor(elapsed());
  const [hours, minutes] = [Math.floor(total / 3600), Math.floor(total / 60) % 60];
  const padded = (number) => String(number).padStart(2, "0");
  const text = `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(total % 60)}`;
  if (display.textContent !== text) display.textContent = text;
}
