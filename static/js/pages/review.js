/** Asks for one search after another until the review is whole. */

import { byId } from "../dom.js";
import { say } from "../words.js";
import { fetchFragment, pause, Refusal } from "./fragments.js";

const findings = byId("findings");
const status = byId("review-status");
const isWorking = () => findings.querySelector("[data-working]") !== null;

while (isWorking()) {
  try {
    findings.innerHTML = await fetchFragment("?search=true");
    status.textContent = isWorking() ? "" : say("reviewComplete");
    status.classList.add("visually-hidden");
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    status.textContent = refusal.message;
    status.classList.remove("visually-hidden");
    if (!refusal.retryAfter) break;
    await pause(1000 * refusal.retryAfter);
  }
}
