/** Asks until the server answers, and says that the table is waiting for as long as it is. */

import { say } from "../words.js";
import { showConnection } from "./messages.js";

const SAY_SO_AFTER = 1500;
const BRISK = 500; // once it has been said, only a tap as young as this ends it
const FIRST_PAUSE = 500;
const LONGEST_PAUSE = 5000;
const LONGEST_PATIENCE = 15_000;
export const LONGEST_REST = 60_000; // that a server can ask for

/** What an attempt throws if the server wants it made again later. */
export class NotNow extends Error {
  /** @param {Response} response */
  constructor({ status, headers }) {
    super();
    this.isTooFast = status === 429;
    this.rest = 1000 * Number(headers.get("Retry-After")) || 0;
  }
}

/** @typedef {"" | "slow" | "lost" | "tooFast"} State */

/** @type {State} */
let state = "";
let isLeaving = false;
let timer = 0;
/** Ends the attempt or the pause that is under way. */
let hurry = () => {};

export const isLost = () => state === "lost" || state === "tooFast";

/** The line may be back, and whatever went out on the old one will never be answered. */
export function tryAtOnce() {
  if (state !== "tooFast") hurry();
}

/**
 * @param {number | undefined} since when the oldest thing that is unanswered was done, if any is
 * @param {boolean} toLeave whether another page is to follow
 */
export function showWaiting(since, toLeave) {
  const age = performance.now() - (since ?? Infinity);
  isLeaving = toLeave;
  clearTimeout(timer);
  if (since === undefined || (state === "slow" && age < BRISK)) enter("");
  else enter(state);
  if (since !== undefined && !state) timer = setTimeout(() => enter("slow"), SAY_SO_AFTER - age);
}

/**
 * Only for what is safe to do twice.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} attempt throws unless it has the site's own answer
 * @param {number} patience with the first attempt. It grows, in case the line is only slow
 * @param {AbortSignal} [calledOff]
 * @returns {Promise<T | undefined>} nothing if it was called off
 */
export async function persevere(attempt, patience, calledOff) {
  calledOff?.addEventListener("abort", () => hurry());
  for (let failures = 0; !calledOff?.aborted; failures++) {
    const limit = new AbortController();
    let isHurried = false;
    hurry = () => {
      isHurried = true;
      limit.abort();
    };
    const deadline = setTimeout(() => limit.abort(), patience);
    try {
      const answer = await attempt(limit.signal);
      if (isLost()) enter("slow"); // whether anything still waits is for the queue to say
      return answer;
    } catch (error) {
      if (isHurried) continue; // which says nothing of the server
      clearTimeout(timer);
      enter(error instanceof NotNow && error.isTooFast ? "tooFast" : "lost");
      if (limit.signal.aborted) patience = Math.min(2 * patience, LONGEST_PATIENCE);
      else await pause(failures, error instanceof NotNow ? error.rest : 0);
    } finally {
      clearTimeout(deadline);
      hurry = () => {};
    }
  }
}

/**
 * Uneven, so that a restarted server is not met by everyone at once.
 * @param {number} failures
 * @param {number} rest the least that the server asked for
 */
function pause(failures, rest) {
  const usual = Math.min(FIRST_PAUSE * 2 ** failures, LONGEST_PAUSE) * (1 - Math.random() / 4);
  return new Promise((resolve) => {
    hurry = () => resolve(null);
    setTimeout(resolve, Math.max(usual, Math.min(rest, LONGEST_REST)));
  });
}

/** @param {State} next */
function enter(next) {
  state = next;
  const lost = say(isLeaving ? "offlineToLeave" : "offline");
  const texts = { "": "", slow: say("waiting"), lost, tooFast: say("tooFast") };
  showConnection(texts[state], isLost());
}
