/** The choice of level. */

import { byId, closest, find } from "../dom.js";

export function listenToLevels() {
  const levels = document.getElementById("levels");
  if (!(levels instanceof HTMLDetailsElement)) return;
  const close = () => (levels.open = false);
  for (const kind of ["pointerdown", "focusin"]) {
    // Safari gives the focus to the table, not to a button that is pressed.
    document.addEventListener(kind, ({ target }) => {
      if (!closest(target, "#levels") && !(kind === "focusin" && target === byId("table"))) close();
    });
  }
  levels.addEventListener("keydown", (event) => {
    if (!levels.open) return;
    event.stopPropagation(); // the table's keys rest while this is open
    if (event.key !== "Escape") return;
    close();
    find(levels, "summary")?.focus();
  });
  document.addEventListener("submit", close);
}
