/** Talks to the server, through htmx. */

import htmx from "../../vendor/htmx.esm.min.js";
import { board } from "./board.js";

/**
 * @typedef {object} Reply
 * @property {number} status 0 if no whole answer came
 * @property {string} [html] the board, if the answer holds one
 * @property {number} [version] that board's version
 * @property {string} [refusal] why the server said no
 * @property {number} [seconds] the time played
 */

/** The version is read now, not when the player acted, so queued moves follow one another. */
export const post = (fields) =>
  request("POST", board.getAttribute("action"), { ...fields, version: board.dataset.version });

export const fetchBoard = () => request("GET", `/games/${board.dataset.game}`, {});

/** Morphs the board. No frame is painted before the promise settles. */
export const swap = (html) =>
  htmx.swap({ text: html, target: board, sourceElement: board, swap: "outerMorph" });

/** @returns {Promise<Reply>} */
async function request(method, path, values) {
  const source = document.getElementById("table");
  let context;
  const keep = (event) => (context = event.detail.ctx);
  source.addEventListener("htmx:finally:request", keep, { once: true });
  await htmx.ajax(method, path, { source, values, swap: "none" });
  if (context?.text === undefined) return { status: 0 };

  const { status, headers } = context.response;
  if (!headers.has("Board-Version")) {
    const isOurs = headers.get("Content-Type") === "application/problem+json";
    return { status, refusal: isOurs ? JSON.parse(context.text).detail : undefined };
  }
  return {
    status,
    html: context.text,
    version: Number(headers.get("Board-Version")),
    seconds: Number(headers.get("Play-Seconds")),
    refusal: status >= 400 ? refusalIn(context.text) : undefined,
  };
}

const refusalIn = (html) =>
  new DOMParser().parseFromString(html, "text/html").getElementById("refusal")?.textContent;
