/** What the browser remembers between pages. Where storage is blocked, any mention of it throws. */

/** @typedef {"sessionStorage" | "localStorage"} Store */

/** @param {Store} store @param {string} key */
export function recall(store, key) {
  try {
    return window[store].getItem(key);
  } catch {
    return null;
  }
}

/** @param {Store} store @param {string} key @param {string | null} value null to forget it */
export function remember(store, key, value) {
  try {
    if (value === null) window[store].removeItem(key);
    else window[store].setItem(key, value);
  } catch {
    // Nothing that is kept here is needed in order to play.
  }
}
