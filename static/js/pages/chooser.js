/** Narrows the list of games as a name is typed. Enter asks the server, which knows more spellings. */

import { byId, findAll } from "../dom.js";

const search = document.getElementById("q");

if (search instanceof HTMLInputElement) {
  search.addEventListener("input", () => {
    const wanted = search.value.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
    const games = findAll(document, "[data-names]");
    for (const game of games) game.hidden = !game.dataset.names?.includes(wanted);
    byId("no-game").hidden = games.some((game) => !game.hidden);
  });
}
