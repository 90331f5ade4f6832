/**
 * Plays gestures one at a time and in order, and shows each at once.
 *
 * While a request is out, cards are moved ahead of its answer. These previews are taken back before
 * the answer is applied, so gestures are always read against a board that the server drew.
 */

import { find, present } from "../dom.js";
import { watchLayout } from "../glide.js";
import { say } from "../words.js";
import { bar, board, isFoundation, mark, pagePath, pileAt, version } from "./board.js";
import { census, changesSince } from "./changes.js";
import { askToConfirm } from "./dialogs.js";
import { nudgeStock } from "./flourishes.js";
import { watchFocus } from "./focus.js";
import { interpret } from "./gestures.js";
import { lineToResume, noteStep } from "./line.js";
import {
  clearWarning,
  offerSignIn,
  showConnection,
  showThinking,
  warn,
  withdrawSignIn,
} from "./messages.js";
import { refreshSelection } from "./selection.js";
import { fetchBoard, parsed, post, swap } from "./server.js";

/** @import { Gesture } from "./gestures.js" */
/** @import { Fields, Reply } from "./server.js" */

/**
 * @typedef {object} Change
 * @property {Fields} fields the request that was granted, if that is what changed the board
 * @property {number} seconds
 * @property {string[]} sentences
 * @property {number} cardsHome
 */

const FIRST_RETRY = 1000;
const LONGEST_RETRY = 15_000;
const LOOK_AGAIN_DELAY = 400;

/** @type {Gesture[]} */
const waiting = [];
/** @type {(() => void)[]} */
const takeBacks = [];
/** @type {(() => void)[]} */
const idlers = [];
/** @type {((change: Change) => void)[]} */
const listeners = [];
/** The fields of the request that is out. @type {Fields | null} */
let sending = null;
let retry = { timer: 0, delay: FIRST_RETRY };
let lookTimer = 0;

/** @param {Gesture} gesture */
export function perform(gesture) {
  if (isAskedAlready(gesture)) return;
  const settle = watch();
  clearWarning();
  if (gesture.kind === "stock") nudgeStock();
  waiting.push(gesture);
  if (sending) anticipate(gesture);
  advance();
  settle();
}

/** @param {(change: Change) => void} listener */
export function onBoardChange(listener) {
  listeners.push(listener);
}

/** Calls back once every gesture so far has been answered. @param {() => void} callback */
export function whenIdle(callback) {
  if (sending) idlers.push(callback);
  else callback();
}

/** Takes up whatever the page left unfinished when it was last shown. */
export function start() {
  resumeLine(false);
  advance();
}

/** Asks for the server's board, unless an answer is on its way. */
export function resync() {
  if (!sending && board.dataset.game) exchange(fetchBoard(), {});
}

/**
 * A board may have a notice still to give: of a dead end that the move had no time to prove, or one
 * that a hint stood in front of. It is fetched outside the queue, so that no tap waits for it.
 */
export function lookAgainSoon() {
  const isWanted = () => "lookAgain" in board.dataset && !sending && !bar();
  clearTimeout(lookTimer);
  if (!isWanted()) return;
  lookTimer = setTimeout(async () => {
    const asked = version();
    const reply = await fetchBoard();
    if (!reply.html || !isWanted() || version() !== asked) return;
    delete board.dataset.lookAgain;
    if (bringsNews(reply.html)) exchange(reply, {});
  }, LOOK_AGAIN_DELAY);
}

/** A question that is still waiting for its answer is not asked again. @param {Gesture} gesture */
function isAskedAlready(gesture) {
  /** @param {Gesture} some */
  const questionOf = (some) => (some.kind === "send" ? some.fields.ask : undefined);
  const previous = waiting.at(-1);
  const question = questionOf(gesture);
  return question && question === (previous ? questionOf(previous) : sending?.ask);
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
  while (!sending && waiting.length) {
    const order = interpret(present(waiting.shift()));
    if (!order) continue;
    if (order.fields.ask) showThinking();
    noteStep(order.fields);
    exchange(post(order.fields), order.fields);
    if (order.cards && order.landing) preview(order.cards, order.landing);
    waiting.forEach(anticipate);
  }
  mark(
    "waiting",
    waiting.flatMap((gesture) => ("cards" in gesture && !gesture.target ? gesture.cards : [])),
  );
  board.toggleAttribute("data-is-busy", sending !== null);
  lookAgainSoon();
  if (!sending) idlers.splice(0).forEach((callback) => callback());
}

/** @param {Gesture} gesture */
function anticipate(gesture) {
  if ("cards" in gesture && gesture.target && pileAt(gesture.cards[0]) === gesture.pile) {
    preview(gesture.cards, gesture.target);
  }
}

/** @param {HTMLElement[]} cards @param {HTMLElement} pile */
function preview(cards, pile) {
  if (cards.length > 1 && isFoundation(pile)) return;
  const [parent, next] = [present(cards[0].parentNode), cards[cards.length - 1].nextSibling];
  takeBacks.push(() => cards.forEach((card) => parent.insertBefore(card, next)));
  pile.append(...cards);
}

/** @param {Promise<Reply> | Reply} request @param {Fields} fields */
async function exchange(request, fields) {
  sending = fields;
  const reply = await request;
  const settle = watch();
  for (const takeBack of takeBacks.splice(0).reverse()) takeBack();
  const isGranted = reply.status === 200 && Object.keys(fields).length > 0;
  /** @type {Change | undefined} */
  let change;
  if (reply.html && (isGranted || bringsNews(reply.html))) {
    const before = census();
    await swap(reply.html);
    const seconds = reply.seconds ?? 0;
    change = { fields: isGranted ? fields : {}, seconds, ...changesSince(before) };
  }
  sending = null;
  report(reply, fields);
  refreshSelection();
  if (change) for (const listener of listeners) listener(change);
  if (reply.html) resumeLine(isGranted || "show" in fields);
  advance();
  settle();
}

/**
 * A plain refusal leaves the board alone, with any remark that is on it. So does a resync.
 * @param {string} html
 */
function bringsNews(html) {
  const other = parsed(html);
  const differs = ["game", "version", "status", "assisted"].some(
    (name) => other.dataset[name] !== board.dataset[name],
  );
  return differs || (!bar() && find(other, ".bar") !== null);
}

/** @param {boolean} isPlayersDoing */
function resumeLine(isPlayersDoing) {
  const show = lineToResume(isPlayersDoing);
  if (!show) return;
  clearWarning(); // that the game has moved on: it was by the player's own step
  waiting.unshift({ kind: "send", fields: { show } });
}

/** @param {Reply} reply @param {Fields} fields */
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
  if (html) withdrawSignIn();
  if (status === 401 && refusal) offerSignIn(refusal, pagePath());
  else if (status === 428 && refusal) askToConfirm(refusal, fields);
  else if (status !== 200 || !html) warn(refusal ?? say("failed"));
}
