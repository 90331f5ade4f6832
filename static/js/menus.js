/** A menu opens without scripts, by the `<details>` before it. These are more ways to close it. */

import { closest, find } from "./dom.js";

/** The `<details>` of the menu that is open. */
export const openMenu = () => find(document, ".opener[open]");

export function closeMenu() {
  const opener = openMenu();
  if (!opener) return;
  const hadFocus = opener.nextElementSibling?.contains(document.activeElement);
  opener.removeAttribute("open");
  if (hadFocus) find(opener, "summary")?.focus();
}

export function listenToMenus() {
  // On the way down, so that a dialog which the button opens gives the focus back to the summary.
  document.addEventListener(
    "click",
    ({ target }) => {
      if (closest(target, ".opener + * button:not([aria-disabled='true'])")) closeMenu();
    },
    { capture: true },
  );
  addEventListener("keydown", ({ key }) => key === "Escape" && closeMenu());
  document.addEventListener("focusin", ({ target }) => {
    const isOutside = !closest(target, ".opener[open], .opener[open] + *");
    // Safari gives a clicked button no focus, and hands it to whatever holds the menu.
    if (isOutside && !(target instanceof Node && target.contains(openMenu()))) closeMenu();
  });
  addEventListener("pagehide", closeMenu);
}
