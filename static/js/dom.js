/** Finding elements, with their types. Whatever must be on the page is an error if it is not. */

// Every script imports this before it does anything, so this stops them all. See old/gate.js.
if (!("scripted" in document.documentElement.dataset)) {
  throw new Error("The scripts are off on this page, which works through plain links and forms.");
}

/**
 * @template T
 * @param {T | null | undefined} found
 * @returns {T}
 */
export function present(found) {
  if (found == null) throw new Error("missing from the page");
  return found;
}

/** @param {string} id */
export const byId = (id) => present(document.getElementById(id));

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function typedById(id, type) {
  const element = byId(id);
  return present(element instanceof type ? element : null);
}

/** @param {ParentNode} root @param {string} selector @returns {HTMLElement | null} */
export const find = (root, selector) => root.querySelector(selector);

/** @param {ParentNode} root @param {string} selector */
export const findAll = (root, selector) =>
  [...root.querySelectorAll(selector)].filter((element) => element instanceof HTMLElement);

/** @param {EventTarget | null} target @param {string} selector @returns {HTMLElement | null} */
export const closest = (target, selector) =>
  target instanceof Element ? target.closest(selector) : null;

/** @param {ParentNode} root @param {string} name */
export const fieldsNamed = (root, name) =>
  [...root.querySelectorAll("input")].filter((input) => input.name === name);
