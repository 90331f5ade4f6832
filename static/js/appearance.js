/** A choice in the preferences shows on the page as it is made, and goes if it is not saved. */

import { closest, findAll, typedById } from "./dom.js";

const root = document.documentElement;

export function previewPreferences() {
  document.addEventListener("change", show);
  document.addEventListener("focusin", ({ target }) => {
    if (closest(target, "#preferences, form[action='/preferences']")) fetchPicker();
  });
  // Saving closes the table's dialog, which resets its form while the next page is on the way.
  let isSaving = false;
  document.addEventListener("submit", (event) => (isSaving = formOf(event) !== null), true);
  // A form's fields are put back only after its event.
  document.addEventListener("reset", (event) => {
    if (!isSaving) setTimeout(show, 0, event);
    isSaving = false;
  });
}

/** @param {Event} event */
const formOf = ({ target }) => closest(target, "form[action='/preferences']");

/** The choice of cards is no part of a first visit. Without a line, it works unadorned. */
function fetchPicker() {
  for (const link of findAll(document, ".picker link:not([href])")) {
    link.onerror = () => link.removeAttribute("href"); // to be tried again
    link.setAttribute("href", link.dataset.href ?? "");
  }
  return import("./pages/picker.js").catch(() => null);
}

/** @param {Event} event */
function show(event) {
  const form = formOf(event);
  if (!(form instanceof HTMLFormElement)) return;
  const chosen = new FormData(form);
  for (const name of ["theme", "contrast", "speed"]) root.dataset[name] = String(chosen.get(name));
  const isLarge = chosen.getAll("large_print").includes("on");
  root.toggleAttribute("data-large-print", isLarge);
  typedById("large-print", HTMLLinkElement).disabled = !isLarge;
  const contrast = typedById("high-contrast", HTMLLinkElement);
  contrast.media = contrast.dataset[String(chosen.get("contrast"))] ?? "";
  fetchPicker().then((picker) => picker?.showCards(event));
}
