/** Shows each moment in the device's time zone. app/web/times.py writes them, in UTC. */

import { findAll, present } from "./dom.js";

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const SHOWS = {
  date: { dateStyle: "medium" },
  "long-date": { dateStyle: "long" },
  time: { timeStyle: "short" },
  "day-and-time": { day: "numeric", month: "long", hour: "numeric", minute: "2-digit" },
};

const { lang } = document.documentElement;
// The player's own kind of the page's language decides such things as a 12-hour clock.
const locale = navigator.languages.find((own) => own.startsWith(lang.slice(0, 2))) ?? lang;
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

/** @param {Intl.DateTimeFormatOptions} options */
function formatOf(options) {
  try {
    return new Intl.DateTimeFormat(locale, options);
  } catch {
    return new Intl.DateTimeFormat(lang, options); // some systems give a tag such as en-US@posix
  }
}

export function keepTimesLocal() {
  showLocally();
  const changes = { subtree: true, childList: true, characterData: true };
  new MutationObserver(showLocally).observe(document.body, changes);
}
