/** Narrows the list of games as a name is typed. Enter asks the server, which knows more spellings. */

const search = document.getElementById("q");

search?.addEventListener("input", () => {
  const wanted = search.value.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const games = [...document.querySelectorAll("[data-names]")];
  for (const game of games) game.hidden = !game.dataset.names.includes(wanted);
  document.getElementById("no-game").hidden = games.some((game) => !game.hidden);
});
