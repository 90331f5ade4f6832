/** Counts down to the next daily from the server's figure, whatever this device's clock says. */

import { byId } from "../dom.js";
import { duration, say } from "../words.js";

const countdown = byId("countdown");
const end = Date.now() + 1000 * Number(countdown.dataset.seconds);

const ticking = setInterval(() => {
  const seconds = Math.round((end - Date.now()) / 1000);
  if (seconds < 0) {
    clearInterval(ticking);
    const variant = new URLSearchParams(location.search).get("variant") ?? "";
    const href = `/daily?${new URLSearchParams({ variant })}`;
    const link = Object.assign(document.createElement("a"), { href, text: say("ready") });
    countdown.replaceChildren(link);
    return;
  }
  countdown.textContent = duration(seconds);
}, 1000);
