/**
 * Going to another page, by a link or a form. Left to itself, a browser with no connection would
 * put its own error page in place of the table. So the server is reached first.
 */

import { closest } from "../dom.js";
import { NotNow, persevere } from "./connection.js";
import { showDealing } from "./messages.js";

/**
 * @typedef {object} Leaving
 * @property {"leave"} kind
 * @property {string} address
 * @property {string[][]} [posted] a form's fields. Its ticket makes it safe to send again
 */

const PATIENCE = { link: 4000, form: 10_000 };
const WILL_PASS = ["database-unavailable", "in-progress"];

/** @param {MouseEvent} event @returns {Leaving | undefined} */
export function byLink(event) {
  const link = closest(event.target, "a[href]:not([download], [target], [href^='#'])");
  const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (link instanceof HTMLAnchorElement && link.origin === location.origin && isPlain) {
    return { kind: "leave", address: link.href };
  }
}

/** @param {HTMLFormElement} form @param {HTMLButtonElement | null} button @returns {Leaving} */
export function byForm(form, button) {
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  if (button?.name) fields.push([button.name, button.value]);
  const address = button?.getAttribute("formaction") ?? form.getAttribute("action") ?? "";
  if (form.method === "post") return { kind: "leave", address, posted: fields };
  return { kind: "leave", address: `${address}?${new URLSearchParams(fields)}` };
}

/** @param {Leaving} leaving @param {AbortSignal} calledOff */
export async function leave({ address, posted }, calledOff) {
  showDealing(address === "/games"); // which may have to be searched for
  const next = await (posted
    ? persevere((signal) => post(address, posted, signal), PATIENCE.form, calledOff)
    : persevere((signal) => reach(address, signal), PATIENCE.link, calledOff));
  showDealing(false);
  if (next) location.assign(next);
  else if (next === null && posted) submit(address, posted);
}

/** @param {string} address @param {AbortSignal} signal */
async function reach(address, signal) {
  const response = await fetch("/ping", { signal });
  if (response.status !== 204) throw new NotNow(response);
  return address;
}

/**
 * @param {string} address
 * @param {string[][]} fields
 * @param {AbortSignal} signal
 * @returns {Promise<string | null>} where it leads, or null if it is answered with a page
 */
async function post(address, fields, signal) {
  const body = new URLSearchParams(fields);
  const headers = { "HX-Request-Type": "full" }; // which is told where to go, and not sent there
  const response = await fetch(address, { method: "POST", body, headers, signal });
  const next = response.headers.get("HX-Redirect");
  if (next) return next;
  const isOurs = (await response.text()).includes('id="main"');
  if (!isOurs || WILL_PASS.includes(response.headers.get("Error-Code") ?? "")) {
    throw new NotNow(response);
  }
  return response.redirected ? response.url : null;
}

/**
 * Has the browser show that page. It was a refusal, which changed nothing, or else it has been kept.
 * @param {string} action
 * @param {string[][]} fields
 */
function submit(action, fields) {
  const form = Object.assign(document.createElement("form"), { method: "post", action });
  for (const [name, value] of fields) {
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  document.body.appendChild(form).submit();
}
