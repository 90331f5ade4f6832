/** Talks to the server. htmx only swaps the board, since a request here may have to be repeated. */

import htmx from "../../vendor/htmx.esm.min.js";
import { fieldsNamed, find, present } from "../dom.js";
import { randomId } from "../ids.js";
import { board, movesPath, version } from "./board.js";
import { LONGEST_REST, NotNow, persevere } from "./connection.js";
import { shownLine } from "./line.js";

/**
 * @typedef {Record<string, string>} Fields
 *
 * @typedef {object} Reply
 * @property {number} status
 * @property {number} played how many of the taps
 * @property {string} [html] the board, if the answer holds one
 * @property {string} [refusal] why the server said no
 * @property {number} [seconds] the time played
 */

const PATIENCE = { move: 4000, question: 10_000 };
const FAULTS_FORGIVEN = 2; // a bug, unlike a bad line, is not mended by waiting

/** Names the account that a table which is not stored yet was drawn for. */
let once = "";

/**
 * Sends the very same request until it is answered. Its id makes that safe.
 * The version is read now, not when the player acted, so queued moves follow one another.
 * @param {Fields} fields
 * @param {string[]} later the taps that go with a move
 */
export async function post(fields, later) {
  once = fieldsNamed(board, "once").at(0)?.value ?? once; // only a whole page has the field
  const line = fields.move && shownLine();
  const path = movesPath();
  const body = new URLSearchParams({
    ...fields,
    version: String(version()),
    batch: randomId(),
    ...(later.length && { then: later.join(" ") }),
    ...(line && { line }),
    ...(once && !board.dataset.game && { once }),
  });
  let faults = 0;
  /** @param {AbortSignal} signal */
  async function attempt(signal) {
    const response = await ask(path, { method: "POST", body, signal });
    const [reply, notNow] = [await read(response), new NotNow(response)];
    const willPass = [429, 503].includes(reply.status) && notNow.rest <= LONGEST_REST;
    // No move should wait behind a question that the solver is not ready for.
    if (willPass && !(fields.ask && reply.html)) throw notNow;
    if (reply.status === 500 && faults++ < FAULTS_FORGIVEN) throw notNow;
    return reply;
  }
  return present(await persevere(attempt, fields.ask ? PATIENCE.question : PATIENCE.move));
}

/** One try, since nobody is waiting for it. */
export const fetchBoard = () =>
  ask(`/games/${board.dataset.game}`, {})
    .then(read)
    .catch(() => null);

/** Morphs the board. No frame is painted before the promise settles. @param {string} html */
export const swap = (html) =>
  htmx.swap({ text: html, target: board, sourceElement: board, swap: "outerMorph" });

/** A board to look into, without showing it. @param {string} html */
export const parsed = (html) =>
  present(new DOMParser().parseFromString(html, "text/html").getElementById("board"));

/** @param {string} path @param {RequestInit} options */
const ask = (path, options) => fetch(path, { ...options, headers: { "HX-Request": "true" } });

/**
 * Throws if it comes from a proxy, or from the sign-in page of a train's wifi.
 * @param {Response} response
 * @returns {Promise<Reply>}
 */
async function read(response) {
  const [{ status, headers }, text] = [response, await response.text()];
  if (headers.has("Board-Version")) {
    return {
      status,
      played: Number(headers.get("Taps-Played")),
      html: text,
      seconds: Number(headers.get("Play-Seconds")),
      refusal: status >= 400 ? find(parsed(text), "#refusal")?.textContent : undefined,
    };
  }
  if (headers.get("Content-Type") !== "application/problem+json") throw new NotNow(response);
  return { status, played: 0, refusal: JSON.parse(text).detail };
}
