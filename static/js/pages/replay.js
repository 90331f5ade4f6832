/** Steps through, scrubs and auto-plays a replay. The server draws each position. */

import { watchLayout } from "../glide.js";
import { fetchFragment, pause } from "./fragments.js";

const element = (id) => document.getElementById(id);
const [frame, scrubber, playButton, speed] = ["frame", "scrubber", "auto-play", "speed"].map(element);
const total = Number(scrubber.max);
const STEPS = {
  first: () => 0,
  back: () => scrubber.valueAsNumber - 1,
  on: () => scrubber.valueAsNumber + 1,
  last: () => total,
};

/** @type {Map<number, Promise<string>>} */
const frames = new Map();
let shown = scrubber.valueAsNumber;
let catchingUp = null;
/** Stands for the current spell of auto-play, so that an earlier one knows to stop. */
let playing = null;

function load(move) {
  if (!frames.has(move)) {
    const loading = fetchFragment(`?move=${move}`);
    frames.set(move, loading);
    loading.catch(() => frames.delete(move));
  }
  return frames.get(move);
}

/** One request at a time, however fast the scrubber moves. */
async function catchUp() {
  try {
    while (shown !== scrubber.valueAsNumber) {
      const move = scrubber.valueAsNumber;
      const markup = await load(move);
      const glide = Math.abs(move - shown) === 1 ? watchLayout(frame) : null;
      frame.innerHTML = markup;
      glide?.();
      shown = move;
    }
    if (shown < total) load(shown + 1);
    if (!playing) element("spoken").textContent = frame.querySelector(".caption").textContent;
    element("viewer-trouble").hidden = true;
  } catch (refusal) {
    Object.assign(element("viewer-trouble"), { textContent: refusal.message, hidden: false });
    scrubber.value = shown;
    stop();
  }
}

function show(move) {
  scrubber.value = move;
  return (catchingUp ??= catchUp().finally(() => (catchingUp = null)));
}

function stop() {
  playing = null;
  playButton.textContent = "Play";
}

async function play() {
  const spell = (playing = Symbol());
  element("viewer").scrollIntoView({ block: "nearest" });
  playButton.textContent = "Pause";
  if (shown === total) await show(0);
  while (playing === spell && shown < total) {
    await Promise.all([show(shown + 1), pause(Number(speed.value))]);
  }
  if (playing === spell) stop();
}

function goTo(move) {
  stop();
  show(move);
}

for (const link of document.querySelectorAll("[data-step]")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    goTo(STEPS[link.dataset.step]());
  });
}
scrubber.addEventListener("input", () => goTo(scrubber.valueAsNumber));
playButton.addEventListener("click", () => (playing ? stop() : play()));
document.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: STEPS.back, ArrowRight: STEPS.on }[event.key];
  const elsewhere = event.altKey || event.metaKey || event.target.matches("input, select, .scroller");
  if (step && !elsewhere) goTo(step());
});
playButton.hidden = speed.hidden = false;
