/** Ties a review's graph to the table beneath it, which `replay.js` steps through. */

import { byId, closest, find, present, typedById } from "../dom.js";
import "./replay.js";

const position = byId("position");
const scrubber = typedById("scrubber", HTMLInputElement);
let isPicking = false;

document.addEventListener("click", (event) => {
  const picked = event.target instanceof Element && event.target.closest("[data-pick]");
  if (!picked) return;
  event.preventDefault();
  isPicking = true;
  scrubber.value = present(picked.getAttribute("data-pick"));
  scrubber.dispatchEvent(new Event("input"));
  if (closest(event.target, "#step-through")) {
    position.hidden = false;
    scrubber.focus({ preventScroll: true });
  }
});

scrubber.addEventListener("htmx:after:swap", () => {
  position.hidden = false;
  if (isPicking) byId("frame").scrollIntoView({ block: "nearest" });
  isPicking = false;
});

// The graph is drawn afresh while the review is worked out, and each time it loses its cursor.
document.addEventListener("htmx:after:swap", () => {
  const cursor = document.getElementById("cursor");
  if (!cursor || position.hidden) return;
  const shown = Number(present(find(position, ".caption")).dataset.move);
  for (const end of ["x1", "x2"]) cursor.setAttribute(end, `${(100 * shown) / Number(scrubber.max)}%`);
  cursor.removeAttribute("visibility");
});
