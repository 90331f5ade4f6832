/** Steps through, scrubs and auto-plays a replay. The server draws each position. */

import { setAddress } from "../address.js";
import { byId, closest, find, findAll, present, typedById } from "../dom.js";
import { watchLayout } from "../glide.js";
import { say } from "../words.js";
import { fetchFragment, pause, Refusal } from "./fragments.js";

const [viewer, frame] = ["viewer", "frame"].map(byId);
const [playButton, trouble] = ["auto-play", "viewer-trouble"].map(byId);
const scrubber = typedById("scrubber", HTMLInputElement);
const speed = typedById("speed", HTMLSelectElement);
const OWN_ARROWS = "input, select, .scroller";
const total = Number(scrubber.max);
/** @type {Record<string, () => number>} */
const STEPS = {
  first: () => 0,
  back: () => scrubber.valueAsNumber - 1,
  on: () => scrubber.valueAsNumber + 1,
  last: () => total,
};

/** @type {Map<number, Promise<string>>} */
const frames = new Map();
let shown = scrubber.valueAsNumber;
/** @type {Promise<void> | null} */
let catchingUp = null;
/**
 * Stands for the current spell of auto-play, so that an earlier one knows to stop.
 * @type {symbol | null}
 */
let playing = null;

/** @param {number} move */
function load(move) {
  if (!frames.has(move)) {
    const loading = fetchFragment(`?move=${move}`);
    frames.set(move, loading);
    loading.catch(() => frames.delete(move));
  }
  return present(frames.get(move));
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
    setAddress(`?move=${shown}`);
    if (shown < total) load(shown + 1);
    if (!playing) byId("spoken").textContent = present(find(frame, ".caption")).textContent;
    trouble.hidden = true;
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    Object.assign(trouble, { textContent: refusal.message, hidden: false });
    scrubber.valueAsNumber = shown;
    stop();
  }
}

/** @param {number} move */
function show(move) {
  scrubber.valueAsNumber = move;
  return (catchingUp ??= catchUp().finally(() => (catchingUp = null)));
}

function stop() {
  playing = null;
  playButton.textContent = say("play");
}

async function play() {
  const spell = (playing = Symbol());
  viewer.scrollIntoView({ block: "nearest" });
  playButton.textContent = say("pause");
  if (shown === total) await show(0);
  while (playing === spell && shown < total) {
    await Promise.all([show(shown + 1), pause(Number(speed.value))]);
  }
  if (playing === spell) stop();
}

/** @param {number} move */
function goTo(move) {
  stop();
  viewer.scrollIntoView({ block: "nearest" });
  show(move);
}

for (const link of findAll(document, "[data-step]")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    goTo(STEPS[present(link.dataset.step)]());
  });
}
scrubber.addEventListener("input", () => goTo(scrubber.valueAsNumber));
playButton.addEventListener("click", () => (playing ? stop() : play()));
document.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: STEPS.back, ArrowRight: STEPS.on }[event.key];
  const elsewhere = event.altKey || event.metaKey || closest(event.target, OWN_ARROWS);
  if (step && !elsewhere) goTo(step());
});
playButton.hidden = speed.hidden = false;
