/** Counts down to the next daily from the server's figure, whatever this device's clock says. */

import { duration, say } from "../words.js";

let end = 0;

function tick() {
  const countdown = document.getElementById("countdown");
  if (!countdown || countdown.firstElementChild) return;
  const seconds = Math.round((end - Date.now()) / 1000);
  if (seconds >= 0) return countdown.replaceChildren(duration(seconds));
  const variant = new URLSearchParams(location.search).get("variant") ?? "";
  const href = `/daily?${new URLSearchParams({ variant })}`;
  const link = Object.assign(document.createElement("a"), { href, text: say("ready") });
  countdown.replaceChildren(link);
}

function takeServersFigure() {
  end = Date.now() + 1000 * Number(document.getElementById("countdown")?.dataset.seconds);
}

takeServersFigure();
document.addEventListener("htmx:after:swap", takeServersFigure);
setInterval(tick, 1000);
