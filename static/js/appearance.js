/** A choice in the preferences shows on the page as it is made, and goes if it is not saved. */

import { closest, typedById } from "./dom.js";

const root = document.documentElement;

export function previewPreferences() {
  document.addEventListener("change", show);
  // A form's fields are put back only after its event.
  document.addEventListener("reset", (event) => setTimeout(show, 0, event));
}

/** @param {Event} event */
function show({ target }) {
  const form = closest(target, "form[action='/preferences']");
  if (!(form instanceof HTMLFormElement)) return;
  const chosen = new FormData(form);
  for (const name of ["theme", "contrast", "speed"]) root.dataset[name] = String(chosen.get(name));
  const isLarge = chosen.getAll("large_print").includes("on");
  root.toggleAttribute("data-large-print", isLarge);
  typedById("large-print", HTMLLinkElement).disabled = !isLarge;
  const contrast = typedById("high-contrast", HTMLLinkElement);
  contrast.media = contrast.dataset[String(chosen.get("contrast"))] ?? "";
}
