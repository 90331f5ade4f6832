/** Every page but the table. Its `hx-` attributes do the work; this sees to what they cannot. */

import { byId, closest, find, findAll } from "../dom.js";
import { say } from "../words.js";
import "../../vendor/htmx.esm.min.js"; // last, so that on a plain page it never starts

/** @param {string} text empty once all is well */
function showTrouble(text) {
  const notice = Object.assign(document.createElement("p"), { textContent: text });
  notice.className = "notice warn";
  if (byId("trouble").textContent !== text) byId("trouble").replaceChildren(...(text && [notice]));
}

// htmx swaps in whatever comes. A refusal may be another page, or a proxy's, or no page at all.
document.addEventListener("htmx:after:request", (event) => {
  const { ctx } = event.detail;
  const [text, { status, headers }] = [ctx.text ?? "", ctx.response];
  if (status < 400) return showTrouble("");
  if (!ctx.select || !text.includes('id="main"')) {
    event.preventDefault();
    const isOurs = headers.get("Content-Type") === "application/problem+json";
    return showTrouble(isOurs ? JSON.parse(text).detail : say("notAnswering"));
  }
  showTrouble("");
  if (!text.includes(`id="${ctx.select.slice(1)}"`)) ctx.target = ctx.select = "#main";
});

document.addEventListener("htmx:error", () => showTrouble(say("unreachable")));

/** What had the focus before the swap under way. Morphing can move it, which drops the focus. */
let focused = { id: "", isPager: false };
document.addEventListener("htmx:before:swap", ({ target }) => {
  const isPager = closest(target, "[data-pager]") !== null;
  focused = { id: document.activeElement?.id ?? "", isPager };
});
document.addEventListener("htmx:after:swap", () => {
  // A new page of a list is read from its top.
  if (focused.isPager) find(document, "[data-list-top]")?.focus();
  else if (document.activeElement === document.body) document.getElementById(focused.id)?.focus();
  // After Back, a browser restores only what it takes to have been typed.
  for (const box of findAll(document, "textarea")) {
    if (box instanceof HTMLTextAreaElement) Object.assign(box, { defaultValue: "", value: box.value });
  }
  // On a phone, the chosen tab moves to the start of its row.
  find(document, ".tabs.games")?.scrollTo({ left: 0 });
});
