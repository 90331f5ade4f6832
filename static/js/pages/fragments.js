/** Fetching a part of the current page. */

import { say } from "../words.js";

export class Refusal extends Error {
  /** @param {string} message @param {number | null} retryAfter seconds, or null if it is final */
  constructor(message, retryAfter) {
    super(message);
    this.retryAfter = retryAfter;
  }
}

/** @param {string} query @returns {Promise<string>} */
export async function fetchFragment(query) {
  let response, text;
  try {
    response = await fetch(query, { headers: { "HX-Request": "true" } });
    text = await response.text();
  } catch {
    throw new Refusal(say("unreachable"), 3);
  }
  if (response.ok) return text;
  if (response.headers.get("Content-Type") !== "application/problem+json") {
    throw new Refusal(say("notAnswering"), 3);
  }
  throw new Refusal(JSON.parse(text).detail, Number(response.headers.get("Retry-After")) || null);
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));
