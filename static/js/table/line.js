/**
 * The winning line that "Show me" is leading along. The server does not store it, so this tab keeps
 * a copy, from which to go on after a reload.
 */

import { fieldsNamed } from "../dom.js";
import { recall, remember } from "../memory.js";
import { say } from "../words.js";
import { board, isPlaying, version } from "./board.js";
import { warn } from "./messages.js";

const KEY = "winning-line";

/**
 * @typedef {object} Copy
 * @property {string | undefined} game
 * @property {number} version of the board that the line starts from
 * @property {string[]} moves
 * @property {number} [stepsSent] how many of them, at most, have gone to the server
 */

/** @type {Copy | null} */
let copy = JSON.parse(recall("sessionStorage", KEY) ?? "null");

/** @param {Copy | null} kept */
function keep(kept) {
  if (kept === copy) return;
  copy = kept;
  remember("sessionStorage", KEY, kept && JSON.stringify(kept));
}

/** Its moves, if the bar is showing the first of them. */
export const shownLine = () => fieldsNamed(board, "line").at(0)?.value;

export const forgetLine = () => keep(null);

/**
 * @param {import("./server.js").Fields} fields a request that is about to be sent
 * @param {string[]} later the taps that go with it
 */
export function noteSteps({ follow, move }, later) {
  const stepsSent = 1 + later.filter((tap) => tap === "follow").length;
  if (copy && (follow || move === copy.moves[0])) keep({ ...copy, stepsSent });
}

/**
 * Call this with each board. If the board has dropped the line, and the player did nothing to end
 * it, this gives what is left to show, or tells the player why there is nothing.
 * @param {boolean} isPlayersDoing
 */
export function lineToResume(isPlayersDoing) {
  const { game } = board.dataset;
  const shown = shownLine();
  if (shown) return void keep({ game, version: version(), moves: shown.split(" ") });
  if (!copy || copy.game !== game) return;
  const steps = version() - copy.version;
  const isMoot = isPlayersDoing || !isPlaying();
  if (!isMoot && steps <= (copy.stepsSent ?? 0)) return copy.moves.slice(steps).join(" ");
  if (!isMoot) warn(say("lineEnded"));
  forgetLine();
}
