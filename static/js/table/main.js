/** The table. The page plays without this, through plain forms; with it, nothing reloads. */

import { board, movesPath, version } from "./board.js";
import { narrate } from "./changes.js";
import { setClock, startClock } from "./clock.js";
import { tryAtOnce } from "./connection.js";
import { listenToControls, updateControls } from "./controls.js";
import { listenToDialogs } from "./dialogs.js";
import { celebrate, deal } from "./flourishes.js";
import { listenToKeys } from "./keys.js";
import { listenForKin } from "./kin.js";
import { listenToLevels } from "./levels.js";
import { announce } from "./messages.js";
import { watchOverflow } from "./overflow.js";
import { listenToPointers } from "./pointer.js";
import { onBoardChange, resync, start } from "./queue.js";
import { playSound, wakeSound } from "./sound.js";

/**
 * "/" deals afresh each time, so its entry in the history notes the deal that it first showed. The
 * address itself is left alone, since that is what a newcomer bookmarks.
 * @returns {string | undefined} the address of that deal, after a reload or Back
 */
function earlierDeal() {
  if (board.dataset.game || location.pathname !== "/") return;
  const deal = history.state?.deal ?? movesPath();
  history.replaceState({ deal }, "");
  return deal === movesPath() ? undefined : deal;
}

/** The line may be back. Or the game may have gone on: in another tab, or on another device. */
function catchUp() {
  tryAtOnce();
  resync();
}

function play() {
  onBoardChange((change) => {
    const { granted, seconds, cardsHome } = change;
    const won = board.dataset.status === "won";
    updateControls(granted);
    setClock(seconds);
    announce(narrate(change));
    const hasMoved = granted.some(({ move, follow }) => move || follow);
    if ("sound" in board.dataset && hasMoved) playSound({ cardsHome, won });
    if (won) celebrate();
  });

  for (const type of ["pointerup", "touchend", "keydown"]) {
    addEventListener(type, () => "sound" in board.dataset && wakeSound());
  }
  addEventListener("online", catchUp);
  addEventListener("pageshow", (event) => event.persisted && catchUp());
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());

  listenToControls();
  listenToDialogs();
  listenToLevels();
  listenToPointers();
watchOverflow();
  listenToKeys();
  startClock();
  if (board.dataset.builds) listenForKin(board.dataset.builds);
  if (version() === 0) deal();
  start();
}

const earlier = earlierDeal();
if (earlier) {
  board.hidden = true;
  location.replace(earlier);
} else play();
