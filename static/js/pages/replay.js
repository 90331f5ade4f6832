/** Steps through and auto-plays a replay, by moving its scrubber. htmx fetches what that points at. */

import { setAddress } from "../address.js";
import { byId, closest, find, findAll, present, typedById } from "../dom.js";
import { watchLayout } from "../glide.js";
import { chosenPace } from "../pace.js";
import { say } from "../words.js";
import "./main.js";

const [viewer, frame, playButton] = ["viewer", "frame", "auto-play"].map(byId);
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

const caption = () => present(find(frame, ".caption"));
const shown = () => Number(caption().dataset.move);

let isPlaying = false;
let nextStep = { timer: 0, due: 0 };
/** @type {(() => void) | null} */
let glide = null;

/** @param {number} move */
function show(move) {
  scrubber.valueAsNumber = move;
  scrubber.dispatchEvent(new Event("step"));
}

function stop() {
  isPlaying = false;
  clearTimeout(nextStep.timer);
  playButton.textContent = say("play");
}

function play() {
  isPlaying = true;
  viewer.scrollIntoView({ block: "nearest" });
  playButton.textContent = say("pause");
  playStep();
}

function playStep() {
  nextStep.due = performance.now() + Number(speed.value) * (chosenPace() || 1);
  show(shown() === total ? 0 : shown() + 1);
}

/** @param {number} move */
function goTo(move) {
  stop();
  viewer.scrollIntoView({ block: "nearest" });
  show(move);
}

scrubber.addEventListener("htmx:before:swap", ({ detail }) => {
  const coming = Number(new URL(detail.ctx.request.action, location.href).searchParams.get("move"));
  glide = Math.abs(coming - shown()) === 1 ? watchLayout(frame) : null;
});
scrubber.addEventListener("htmx:after:swap", () => {
  glide?.();
  typedById("play-on-from", HTMLInputElement).value = String(shown());
  typedById("play-on", HTMLButtonElement).disabled = "won" in caption().dataset;
  setAddress(`?move=${shown()}`);
  if (shown() === total) stop();
  clearTimeout(nextStep.timer);
  if (isPlaying) nextStep.timer = setTimeout(playStep, nextStep.due - performance.now());
  else byId("spoken").textContent = caption().textContent;
});
scrubber.addEventListener("htmx:finally:request", ({ detail }) => {
  if (detail.ctx.status === "swapped") return;
  scrubber.valueAsNumber = shown();
  stop();
});

for (const link of findAll(document, "[data-step]")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    goTo(STEPS[present(link.dataset.step)]());
  });
}
scrubber.addEventListener("input", stop);
playButton.addEventListener("click", () => (isPlaying ? stop() : play()));
document.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: STEPS.back, ArrowRight: STEPS.on }[event.key];
  const elsewhere = event.altKey || event.metaKey || closest(event.target, OWN_ARROWS);
  if (step && !elsewhere && !viewer.closest("[hidden]")) goTo(step());
});
playButton.hidden = speed.hidden = false;
