/** Buttons that copy the text of the element named by `data-copies`. */

import { byId, findAll, present } from "../dom.js";
import { say } from "../words.js";

for (const button of findAll(document, "[data-copies]")) {
  const source = byId(present(button.dataset.copies));
  const label = button.textContent;
  button.hidden = false;
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(source.textContent);
      button.textContent = say("copied");
    } catch {
      // Browsers lend the clipboard only to HTTPS pages and localhost.
      getSelection()?.selectAllChildren(source);
      button.textContent = say(document.execCommand("copy") ? "copied" : "selected");
    }
    setTimeout(() => (button.textContent = label), 2500);
  });
}
