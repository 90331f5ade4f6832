/**
 * Plays gestures one at a time and in order, and shows each at once.
 *
 * While a request is out, cards are moved ahead of its answer. These previews are taken back before
 * the answer is applied, so gestures are always read against a board that the server drew.
 */

import { watchLayout } from "../glide.js";
import { board, isFoundation, mark, pileOf } from "./board.js";
import { census, changesSince } from "./changes.js";
import { askToConfirm } from "./dialogs.js";
import { nudgeStock } from "./flourishes.js";
import { watchFocus } from "./focus.js";
import { interpret } from "./gestures.js";
import { clearWarning, showConnection, showThinking, warn } from "./messages.js";
import { refreshSelection } from "./selection.js";
import { fetchBoard, post, swap } from "./server.js";

const FIRST_RETRY = 1000;
const LONGEST_RETRY = 15_000;

/** @type {import("./gestures.js").Gesture[]} */
const waiting = [];
/** @type {(() => void)[]} */
const takeBacks = [];
/** @type {(() => void)[]} */
const idlers = [];
let isSending = false;
let retry = { timer: 0, delay: FIRST_RETRY };

/** @param {import("./gestures.js").Gesture} gesture */
export function perform(gesture) {
  const settle = watch();
  clearWarning();
  if (gesture.kind === "stock") nudgeStock();
  waiting.push(gesture);
  if (isSending) anticipate(gesture);
  advance();
  settle();
}

/** Calls back once every gesture so far has been answered. */
export function whenIdle(callback) {
  if (isSending) idlers.push(callback);
  else callback();
}

/** Asks for the server's board, unless an answer is on its way. */
export function resync() {
  if (isSending || !board.dataset.game) return;
  exchange(fetchBoard(), {});
}

/** Returns a function that glides the cards, and mends the focus, after the board has changed. */
function watch() {
  const glide = watchLayout(board);
  const refocus = watchFocus();
  return () => {
    glide();
    refocus();
  };
}

function advance() {
  while (!isSending && waiting.length) {
    const order = interpret(waiting.shift());
    if (!order) continue;
    if (order.fields.ask) showThinking();
    exchange(post(order.fields), order.fields);
    if (order.landing) preview(order.cards, order.landing);
    waiting.forEach(anticipate);
  }
  mark(
    "waiting",
    waiting.flatMap((gesture) => (gesture.target ? [] : (gesture.cards ?? []))),
  );
  board.toggleAttribute("data-is-busy", isSending);
  if (!isSending) idlers.splice(0).forEach((callback) => callback());
}

function anticipate({ cards, pile, target }) {
  if (target && pileOf(cards[0]) === pile) preview(cards, target);
}

function preview(cards, pile) {
  if (cards.length > 1 && isFoundation(pile)) return;
  const [parent, next] = [cards[0].parentNode, cards.at(-1).nextSibling];
  takeBacks.push(() => cards.forEach((card) => parent.insertBefore(card, next)));
  pile.append(...cards);
}

/** @param {Promise<import("./server.js").Reply>} request */
async function exchange(request, fields) {
  isSending = true;
  const reply = await request;
  const settle = watch();
  while (takeBacks.length) takeBacks.pop()();
  const before = census();
  const isNews = bringsNews(reply, fields);
  if (isNews) await swap(reply.html);
  const detail = isNews && { fields, seconds: reply.seconds, ...changesSince(before) };
  isSending = false;
  report(reply, fields);
  refreshSelection();
  if (detail) board.dispatchEvent(new CustomEvent("board:changed", { detail }));
  advance();
  settle();
}

/** A plain refusal leaves the board alone, with any remark that is on it. So does a resync. */
function bringsNews({ status, html, version }, fields) {
  if (!html) return false;
  const wasGranted = status === 200 && Object.keys(fields).length > 0;
  return wasGranted || version !== Number(board.dataset.version) || !board.dataset.game;
}

function report({ status, html, refusal }, fields) {
  const isLost = !html && !refusal && (status === 0 || status >= 500);
  showThinking(false);
  showConnection(!isLost);
  clearTimeout(retry.timer);
  // Later gestures were made on a board that has not come about.
  if (status !== 200 && status !== 422) waiting.length = 0;
  if (isLost) {
    // The move may have been made or not, so it is never sent again: the server's board decides.
    retry = {
      timer: setTimeout(resync, retry.delay),
      delay: Math.min(retry.delay * 2, LONGEST_RETRY),
    };
    return;
  }
  retry.delay = FIRST_RETRY;
  if (status === 428) askToConfirm(refusal, fields);
  else if (status !== 200 || !html) warn(refusal ?? "That did not work. Reload the page to go on.");
}
