/** Shows each moment in the device's time zone. app/web/times.py writes them, in UTC. */

import { findAll, present } from "./dom.js";

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const SHOWS = {
  date: { dateStyle: "medium" },
  "long-date": { dateStyle: "long" },
  time: { hour: "numeric", minute: "2-digit" },
  "day-and-time": { day: "numeric", month: "long", hour: "numeric", minute: "2-digit" },
};

const { lang } = document.documentElement;
/** @type {Record<string, Intl.DateTimeFormat>} */
const formats = {};

function showLocally() {
  for (const time of findAll(document, "time[data-shows]")) {
    const shows = present(time.dataset.shows);
    const format = (formats[shows] ??= formatOf(SHOWS[shows]));
    const text = format.format(new Date(present(time.getAttribute("datetime"))));
    if (time.textContent !== text) time.textContent = text;
  }
}

/**
 * Dates are in the page's own order, as the server writes them. Only the clock is the player's.
 * @param {Intl.DateTimeFormatOptions} options
 */
function formatOf(options) {
  return new Intl.DateTimeFormat(lang, { ...options, hourCycle: hasTwelveHours() ? "h12" : "h23" });
}

function hasTwelveHours() {
  const own = navigator.languages.find((each) => each.startsWith(lang.slice(0, 2))) ?? lang;
  try {
    return new Intl.DateTimeFormat(own, { hour: "numeric" }).resolvedOptions().hour12;
  } catch {
    return false; // some systems give a tag such as en-US@posix
  }
}

export function keepTimesLocal() {
  showLocally();
  const changes = { subtree: true, childList: true, characterData: true };
  new MutationObserver(showLocally).observe(document.body, changes);
}
