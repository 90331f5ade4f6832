/** The choice of level, and the wait for a deal that has to be searched for. */

import { byId, closest, find } from "../dom.js";
import { showDealing } from "./messages.js";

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
  document.addEventListener("submit", (event) => {
    if (event.target !== byId("new-game") || event.defaultPrevented) return;
    close();
    showDealing();
  });
  addEventListener("pageshow", (event) => event.persisted && showDealing(false));
}
