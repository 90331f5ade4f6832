/** Steps through two games at once. The form holds the place that is wanted, and htmx fetches it. */

import { setAddress } from "../address.js";
import { byId, closest, find, findAll, present, typedById } from "../dom.js";
import { watchLayout } from "../glide.js";

/** @typedef {{card: number, move?: number}} Place without a move, the turn as a whole */

const [viewer, frame] = ["viewer", "frame"].map(byId);
const form = typedById("steps", HTMLFormElement);
const scrubber = typedById("scrubber", HTMLInputElement);
const moveField = typedById("move", HTMLInputElement);
const lengths = present(viewer.dataset.lengths).split(" ").map(Number);
const lastCard = lengths.length - 1;

/** @type {Record<string, (from: Place) => Place>} */
const STEPS = {
  first: () => ({ card: 0 }),
  back: ({ card }) => ({ card: Math.max(card - 1, 0) }),
  on: ({ card }) => ({ card: Math.min(card + 1, lastCard) }),
  last: () => ({ card: lastCard }),
  "move-back": ({ card, move = lengths[card] }) => {
    if (move > 0) return { card, move: move - 1 };
    return card > 0 ? { card: card - 1, move: lengths[card - 1] } : { card, move };
  },
  "move-on": ({ card, move = -1 }) => {
    if (move < lengths[card]) return { card, move: move + 1 };
    return card < lastCard ? { card: card + 1, move: 0 } : { card, move };
  },
};

/** @param {string | undefined} card @param {string | undefined} move @returns {Place} */
const placeOf = (card, move) => ({ card: Number(card), move: move ? Number(move) : undefined });

function shown() {
  const { atCard, atMove } = byId("caption").dataset;
  return placeOf(atCard, atMove);
}

/** Quick clicks count on from here, whether or not it has arrived. */
let wanted = shown();
/** @type {(() => void)[]} */
let glides = [];

/** @param {Place} place */
function want(place) {
  wanted = place;
  scrubber.valueAsNumber = place.card;
  moveField.value = String(place.move);
  moveField.disabled = byId("next-move").hidden = place.move === undefined;
  byId("by-move").hidden = place.move !== undefined;
}

/** @param {Place} place */
function fetchPlace(place) {
  want(place);
  form.dispatchEvent(new Event("step"));
}

/** Keeps each list on the move being shown, or the first that differs, without moving the page. */
function followMoves() {
  const { move } = shown();
  for (const list of findAll(frame, ".plays")) {
    const item = find(list, move === undefined ? ".differs" : "[aria-current]");
    if (item) {
      const left = item.offsetLeft - (list.clientWidth - item.offsetWidth) / 2;
      list.scrollTo(left, item.offsetTop - (list.clientHeight - item.offsetHeight) / 2);
    } else if (move) list.scrollTo(list.scrollWidth, list.scrollHeight); // it has no more to show
    else list.scrollTo(0, 0);
  }
}

form.addEventListener("htmx:before:swap", ({ detail }) => {
  const coming = new URL(detail.ctx.request.action, location.href).searchParams.get("card");
  const isNear = Math.abs(Number(coming) - shown().card) <= 1;
  glides = isNear ? findAll(frame, ".half").map(watchLayout) : [];
});
form.addEventListener("htmx:after:swap", () => {
  for (const glide of glides) glide();
  followMoves();
  const { card, move } = shown();
  const query = new URLSearchParams({ card: String(card) });
  if (move !== undefined) query.set("move", String(move));
  const games = ["left", "with"].map((name) => [name, String(new FormData(form).get(name))]);
  setAddress(`?${new URLSearchParams(games)}&${query}`);
  byId("spoken").textContent = findAll(frame, "[data-spoken]")
    .map((part) => part.textContent)
    .join(" ");
});
form.addEventListener("htmx:finally:request", ({ detail }) => {
  if (detail.ctx.status !== "swapped") want(shown());
});

scrubber.addEventListener("input", () => fetchPlace({ card: scrubber.valueAsNumber }));
document.addEventListener("click", (event) => {
  const link = closest(event.target, "[data-step], [data-to-card]");
  if (!link) return;
  event.preventDefault();
  const { step, toCard, toMove } = link.dataset;
  // Scrolling would take a button from under a finger that is about to press it again.
  if (!viewer.contains(link)) viewer.scrollIntoView({ block: "nearest" });
  fetchPlace(step ? STEPS[step](wanted) : placeOf(toCard, toMove));
});
document.addEventListener("keydown", (event) => {
  const steps = { ArrowLeft: ["back", "move-back"], ArrowRight: ["on", "move-on"] }[event.key];
  if (!steps || event.altKey || event.metaKey || event.ctrlKey) return;
  event.preventDefault();
  viewer.scrollIntoView({ block: "nearest" });
  fetchPlace(STEPS[steps[Number(event.shiftKey)]](wanted));
});
followMoves();
