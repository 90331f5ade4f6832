/** The table's dialogs. Without scripts they open by the browser's own `command` attribute. */

import { byId, closest, present, typedById } from "../dom.js";

export function listenToDialogs() {
  document.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLDialogElement) target.close(); // its backdrop
    const button = closest(target, "[commandfor]");
    if (button && !("commandForElement" in HTMLButtonElement.prototype)) {
      const dialog = typedById(present(button.getAttribute("commandfor")), HTMLDialogElement);
      if (button.getAttribute("command") === "close") dialog.close();
      else dialog.showModal();
    }
  });
  for (const dialog of document.querySelectorAll("dialog")) {
    // However it was closed, what was ticked and not saved is forgotten.
    dialog.addEventListener("close", () => dialog.querySelector("form")?.reset());
  }
}

/**
 * Puts the server's question. Going ahead sends the same fields again, confirmed.
 * @param {string} question
 * @param {import("./server.js").Fields} fields
 */
export function askToConfirm(question, fields) {
  const inputs = Object.entries(fields).map(([name, value]) =>
    Object.assign(document.createElement("input"), { type: "hidden", name, value }),
  );
  byId("confirm-fields").replaceChildren(...inputs);
  byId("confirm-text").textContent = question;
  typedById("confirm", HTMLDialogElement).showModal();
}
