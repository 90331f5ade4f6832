/** The table's dialogs. Without scripts, their buttons ask for the page with one of them open. */

import { setAddress } from "../address.js";
import { byId, closest, typedById } from "../dom.js";

export function listenToDialogs() {
  document.addEventListener("click", (event) => {
    const { target } = event;
    if (target instanceof HTMLDialogElement) target.close(); // its backdrop
    closest(target, "[data-cancels]")?.closest("dialog")?.close();
    const button = closest(target, "[form='open-dialog']");
    if (!(button instanceof HTMLButtonElement)) return;
    event.preventDefault();
    typedById(button.value, HTMLDialogElement).showModal();
  });
  for (const dialog of document.querySelectorAll("dialog")) {
    // However it was closed, what was ticked and not saved is forgotten.
    dialog.addEventListener("close", () => dialog.querySelector("form")?.reset());
    if (dialog.open) takeOver(dialog);
  }
}

/** Its button was pressed before the scripts had come. @param {HTMLDialogElement} dialog */
function takeOver(dialog) {
  dialog.open = false;
  dialog.showModal();
  const address = new URL(location.href);
  address.searchParams.delete("open");
  setAddress(address.href);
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
