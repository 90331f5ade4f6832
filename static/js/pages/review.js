/** Asks for one search after another until the review is whole. */

import { fetchFragment, pause } from "./fragments.js";

const findings = document.getElementById("findings");
const status = document.getElementById("review-status");
const isWorking = () => findings.querySelector("[data-working]") !== null;

while (isWorking()) {
  try {
    findings.innerHTML = await fetchFragment("?search=true");
    status.textContent = isWorking() ? "" : "The review is complete.";
    status.classList.add("visually-hidden");
  } catch (refusal) {
    status.textContent = refusal.message;
    status.classList.remove("visually-hidden");
    if (!refusal.retryAfter) break;
    await pause(1000 * refusal.retryAfter);
  }
}
