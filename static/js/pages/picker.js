/** Shows a face, a back or a felt as it is picked. It is fetched when the preferences are opened. */

import { findAll, present } from "../dom.js";

const root = document.documentElement;
const form = present(present(document.querySelector(".picker")).closest("form"));
const inputs = [...form.querySelectorAll("input")];
const faces = inputs.filter(({ name }) => name === "face");
const wasChosen = faces.every(({ value }) => value !== "unchosen");
let isChosen = faces.some(({ checked, value }) => checked && value !== "unchosen");

/** @param {Event} event a change to the form, or its reset */
export function showCards({ type, target }) {
  if (type === "reset") isChosen = wasChosen;
  else if (faces.some((radio) => radio === target)) isChosen = true;
  followLargePrint();
  const hasFour = root.toggleAttribute("data-four-colours", Boolean(ticked("four_colours")));
  root.dataset.felt = present(ticked("felt")).value;
  wear("faces", faceOf(present(ticked("face"))) + (hasFour ? "-four-colours" : ""));
  wear("backs", present(ticked("card_back")).value);
}

/** @param {string} name */
const ticked = (name) => inputs.find((input) => input.name === name && input.checked);

/** @param {HTMLInputElement} radio */
const faceOf = (radio) => present(present(radio.nextElementSibling).getAttribute("data-face"));

/** Until a face is chosen, large print decides it. */
function followLargePrint() {
  const usual = ticked("large_print") ? "big-index" : "classic";
  for (const radio of faces) {
    const isUsual = !isChosen && faceOf(radio) === usual;
    radio.value = isUsual ? "unchosen" : faceOf(radio);
    if (isUsual) radio.checked = true;
  }
}

/**
 * The old sheet stays until the new one has come, so that no card is blank meanwhile.
 * @param {string} folder
 * @param {string} name
 */
function wear(folder, name) {
  const worn = findAll(document, `link[href*="/css/${folder}/"]`);
  const last = worn[worn.length - 1];
  if (!(last instanceof HTMLLinkElement) || last.href.endsWith(`/${name}.css`)) return;
  const link = document.createElement("link");
  link.rel = "stylesheet";
  link.href = new URL(`${name}.css`, last.href).href;
  link.onload = () => worn.forEach((old) => old.remove());
  link.onerror = () => link.remove();
  last.after(link);
}
