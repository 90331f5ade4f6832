/** Talks to the server, through htmx. */

import htmx from "../../vendor/htmx.esm.min.js";
import { fieldsNamed, find, present } from "../dom.js";
import { board, movesPath, version } from "./board.js";
import { shownLine } from "./line.js";

/**
 * @typedef {Record<string, string>} Fields
 *
 * @typedef {object} Reply
 * @property {number} status 0 if no whole answer came
 * @property {string} [html] the board, if the answer holds one
 * @property {string} [refusal] why the server said no
 * @property {number} [seconds] the time played
 */

/** Shows up a repeat of the request that stores this table. Later ones have a version for that. */
let once = "";

/**
 * The version is read now, not when the player acted, so queued moves follow one another.
 * @param {Fields} fields
 */
export function post(fields) {
  once = fieldsNamed(board, "once").at(0)?.value ?? once; // only a whole page has the field
  const line = fields.move && shownLine();
  return request("POST", movesPath(), {
    ...fields,
    version: String(version()),
    ...(line && { line }),
    ...(once && !board.dataset.game && { once }),
  });
}

export const fetchBoard = () => request("GET", `/games/${board.dataset.game}`, {});

/** Morphs the board. No frame is painted before the promise settles. @param {string} html */
export const swap = (html) =>
  htmx.swap({ text: html, target: board, sourceElement: board, swap: "outerMorph" });

/** A board to look into, without showing it. @param {string} html */
export const parsed = (html) =>
  present(new DOMParser().parseFromString(html, "text/html").getElementById("board"));

/**
 * @param {string} method
 * @param {string} path
 * @param {Fields} values
 * @returns {Promise<Reply>}
 */
async function request(method, path, values) {
  // An element of its own, since htmx makes the requests of one element wait for each other.
  const source = document.body.appendChild(document.createElement("template"));
  /** @type {import("../../vendor/htmx.esm.min.js").RequestContext | undefined} */
  let context;
  source.addEventListener("htmx:finally:request", ({ detail }) => (context = detail.ctx));
  await htmx.ajax(method, path, { source, values, swap: "none" });
  source.remove();
  if (context?.text === undefined) return { status: 0 };

  const { status, headers } = context.response;
  if (!headers.has("Board-Version")) {
    const isOurs = headers.get("Content-Type") === "application/problem+json";
    return { status, refusal: isOurs ? JSON.parse(context.text).detail : undefined };
  }
  return {
    status,
    html: context.text,
    seconds: Number(headers.get("Play-Seconds")),
    refusal: status >= 400 ? find(parsed(context.text), "#refusal")?.textContent : undefined,
  };
}
