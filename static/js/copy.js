/** Buttons that copy the text of the element named by `data-copies`, or its `data-text`; and,
 * where the device can, that hand the link named by `data-sends` to an app of the player's choice. */

import { byId, closest, present } from "./dom.js";
import { say } from "./words.js";

const SHOWN_FOR = 2500;

document.addEventListener("click", async ({ target }) => {
  const button = closest(target, "[data-copies]");
  if (!button) return;
  const source = byId(present(button.dataset.copies));
  const label = (button.dataset.label ??= button.textContent);
  try {
    await navigator.clipboard.writeText(source.dataset.text ?? source.textContent);
    button.textContent = say("copied");
  } catch {
    // Browsers lend the clipboard only to HTTPS pages and localhost.
    source.textContent = source.dataset.text ?? source.textContent;
    getSelection()?.selectAllChildren(source);
    button.textContent = say(document.execCommand("copy") ? "copied" : "selected");
  }
  setTimeout(() => (button.textContent = label), SHOWN_FOR);
});

document.documentElement.toggleAttribute("data-can-send", "share" in navigator);

document.addEventListener("click", ({ target }) => {
  const source = closest(target, "[data-sends]")?.dataset.sends;
  // It is refused when the player thinks better of it.
  if (source) navigator.share({ url: byId(source).textContent }).catch(() => {});
});
