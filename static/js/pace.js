/** How fast things move. The style sheets turn the player's choice into `--pace`. */

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** How long things take, as a multiple of the usual: 0 if the player has turned animation off. */
export const chosenPace = () =>
  Number(getComputedStyle(document.documentElement).getPropertyValue("--pace").trim() || 1);

/** The same, but the device may turn it off too. */
export const pace = () => (stillness.matches ? 0 : chosenPace());
