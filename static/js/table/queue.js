/**
 * Plays gestures in order and exactly once, and shows each at once.
 *
 * One request is out at a time. The first gesture in waiting is read here, against the server's
 * board, and those behind it go along for the server to read. Whichever it did not play stay in
 * the queue, so the game goes just as if each had waited for the answer to the last.
 */

import { byId, find, present } from "../dom.js";
import { watchLayout } from "../glide.js";
import { recall, remember } from "../memory.js";
import { say } from "../words.js";
import { bar, board, pagePath, version } from "./board.js";
import { census, changesSince } from "./changes.js";
import { isLost, showWaiting } from "./connection.js";
import { askToConfirm } from "./dialogs.js";
import { nudgeStock } from "./flourishes.js";
import { watchFocus } from "./focus.js";
import { inWords, interpret } from "./gestures.js";
import { leave } from "./leaving.js";
import { lineToResume, noteSteps } from "./line.js";
import { clearWarning, offerSignIn, showThinking, tell, warn, withdrawSignIn } from "./messages.js";
import { anticipate, markTaken, preview, takeBackPreviews } from "./previews.js";
import { refreshSelection } from "./selection.js";
import { fetchBoard, parsed, post, swap } from "./server.js";

/** @import { Gesture } from "./gestures.js" */
/** @import { Fields, Reply } from "./server.js" */

/**
 * @typedef {Gesture & {at: number}} Waiting
 *
 * @typedef {object} Turn
 * @property {Waiting} [gesture] none if the table has only looked
 * @property {boolean} [isPreviewed]
 * @property {AbortController} [leaving]
 *
 * @typedef {object} Change
 * @property {Fields[]} granted the requests that changed the board, if it was they that did
 * @property {number} seconds
 * @property {string[]} sentences
 * @property {number} cardsHome
 */

const MOST_WAITING = 100; // which the server takes in one batch
const LOOK_AGAIN_DELAY = 400;
const LEFT_WAITING = "left-waiting";

/** @type {Waiting[]} */
let waiting = [];
/** What is being answered. @type {Turn | null} */
let turn = null;
let turnsTaken = 0;
/** @type {((change: Change) => void)[]} */
const listeners = [];
let lookTimer = 0;
let looks = 0;

const unanswered = () => (turn?.gesture ? [turn.gesture, ...waiting] : waiting);
/** @param {Gesture} gesture */
const isLeaving = (gesture) => gesture.kind === "leave";

/** @param {Gesture} gesture */
export function perform(gesture) {
  if (isAskedAlready(gesture)) return;
  if (unanswered().some(isLeaving)) {
    // This page is as good as gone, unless the next cannot be had: then the last wish counts.
    if (!isLost()) return;
    waiting = waiting.filter((other) => !isLeaving(other));
    turn?.leaving?.abort();
  }
  if (unanswered().length >= MOST_WAITING && !isLeaving(gesture)) return tell(say("queueFull"));
  const settle = watch();
  clearWarning();
  if (gesture.kind === "stock") nudgeStock();
  waiting.push({ ...gesture, at: performance.now() });
  if (turn) anticipate(gesture);
  advance();
  settle();
}

/** @param {(change: Change) => void} listener */
export function onBoardChange(listener) {
  listeners.push(listener);
}

/** Takes up whatever the page left unfinished when it was last shown. */
export function start() {
  // Taps in waiting go with their page: played later, and unseen, they would be a surprise.
  if (recall("sessionStorage", LEFT_WAITING) === pagePath()) tell(say("leftWaiting"));
  const forget = () => remember("sessionStorage", LEFT_WAITING, null);
  forget();
  addEventListener("pageshow", (event) => event.persisted && forget());
  addEventListener("pagehide", () => {
    if (unanswered().some(isPlay)) remember("sessionStorage", LEFT_WAITING, pagePath());
  });
  resumeLine(false);
  advance();
}

/** Asks for the server's board, outside the queue, so that no tap waits for it. */
export async function resync() {
  if (turn || !board.dataset.game) return;
  const asked = turnsTaken;
  board.dataset.isLooking = String(++looks);
  const reply = await fetchBoard();
  if (--looks === 0) delete board.dataset.isLooking;
  if (!reply || turnsTaken !== asked || reply.status >= 429) return;
  if (reply.html && !bar()) delete board.dataset.lookAgain;
  turn = {};
  turnsTaken++;
  await receive(reply, {});
}

/**
 * A board may have a notice still to give: of a dead end that the move had no time to prove, or one
 * that a hint stood in front of.
 */
export function lookAgainSoon() {
  clearTimeout(lookTimer);
  if (!("lookAgain" in board.dataset) || turn || bar()) return;
  lookTimer = setTimeout(resync, LOOK_AGAIN_DELAY);
}

/** @param {Gesture} gesture */
const isPlay = (gesture) =>
  gesture.kind === "send" ? "move" in gesture.fields : !isLeaving(gesture);

/** What is still waiting for its answer is not asked again. @param {Gesture} gesture */
function isAskedAlready(gesture) {
  /** @param {Gesture | undefined} some */
  function questionOf(some) {
    if (some?.kind === "leave") return `${some.address} ${some.posted}`;
    return some?.kind === "send" ? some.fields.ask : undefined;
  }
  const question = questionOf(gesture);
  return question && question === questionOf(unanswered().at(-1));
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
  while (!turn && waiting.length) begin(present(waiting.shift()));
  markTaken(turn?.isPreviewed ? waiting : unanswered());
  showWaiting(unanswered().at(0)?.at, unanswered().some(isLeaving));
  board.toggleAttribute("data-is-busy", turn !== null);
  byId("table").toggleAttribute("data-is-playing-taps", unanswered().some(isPlay));
  lookAgainSoon();
}

/** @param {Waiting} gesture */
function begin(gesture) {
  if (gesture.kind === "leave") {
    const leaving = new AbortController();
    turn = { gesture, leaving };
    turnsTaken++;
    leave(gesture, leaving.signal).then(() => {
      turn = null;
      advance();
    });
    return;
  }
  const order = interpret(gesture);
  if (!order) return;
  const { fields, cards, landing } = order;
  const later = fields.move || fields.follow ? inWords(waiting) : [];
  turn = { gesture, isPreviewed: Boolean(landing) };
  turnsTaken++;
  if (fields.ask) showThinking();
  noteSteps(fields, later);
  post(fields, later).then((reply) => receive(reply, fields));
  if (cards && landing) preview(cards, landing);
  waiting.forEach(anticipate);
}

/** @param {Reply} reply @param {Fields} fields */
async function receive(reply, fields) {
  const settle = watch();
  takeBackPreviews();
  const later = waiting.splice(0, Math.max(0, reply.played - 1));
  const isGranted = reply.status === 200 && Object.keys(fields).length > 0;
  const versionBefore = version();
  /** @type {Change | undefined} */
  let change;
  if (reply.html && (isGranted || bringsNews(reply.html))) {
    const before = census();
    await swap(reply.html);
    const granted = isGranted ? [fields, ...later.map(fieldsOf)] : [];
    change = { granted, seconds: reply.seconds ?? 0, ...changesSince(before) };
  }
  const isOwn = Boolean(turn?.gesture);
  turn = null;
  report(reply, fields, isOwn && version() !== versionBefore);
  refreshSelection();
  if (change) for (const listener of listeners) listener(change);
  if (reply.html) resumeLine(isGranted || "show" in fields);
  advance();
  settle();
}

/** @param {Gesture} gesture @returns {Fields} */
const fieldsOf = (gesture) => (gesture.kind === "send" ? gesture.fields : {});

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
  if (show) waiting.unshift({ kind: "send", fields: { show }, at: performance.now() });
}

/** @param {Reply} reply @param {Fields} fields @param {boolean} hasMoved the game, since it went */
function report({ status, played, html, refusal = say("failed") }, fields, hasMoved) {
  showThinking(false);
  if (html) withdrawSignIn();
  if (status === 200) return;
  const isStale = status === 409 || hasMoved;
  // The refusal of one move, or of a question, leaves the board as later taps expect it.
  if (html && !isStale && (status === 422 || (fields.ask && status !== 428))) return warn(refusal);

  const dropped = waiting.filter(isPlay).length;
  waiting = waiting.filter(isLeaving);
  if (status === 401) offerSignIn(refusal, pagePath());
  else if (status === 428) askToConfirm(refusal, fields);
  else if (isStale && (dropped || (!played && !fields.ask))) return tell(say("movedOn"));
  else tell(refusal);
  if (dropped) tell(say("tapsDropped", { count: dropped }));
}
