/** The page's address, for scripts that change what the page shows. */

import { findAll } from "./dom.js";

/** Reload, Back, Sign in and Language will all return to `address`. @param {string} address */
export function setAddress(address) {
  try {
    history.replaceState(null, "", address);
  } catch {
    return; // Safari allows only so many changes a minute
  }
  const back = location.pathname + location.search;
  for (const link of findAll(document, "[data-sign-in]")) {
    link.setAttribute("href", signInPath(back));
  }
  for (const link of findAll(document, "[data-language]")) {
    link.setAttribute("href", `/language?${new URLSearchParams({ back })}`);
  }
}

/** @param {string} next where signing in leads */
export const signInPath = (next) => `/sign-in?${new URLSearchParams({ next })}`;
