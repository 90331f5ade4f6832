/** The table. The page plays without this, through plain forms; with it, nothing reloads. */

import { board } from "./board.js";
import { narrate } from "./changes.js";
import { setClock, startClock } from "./clock.js";
import { listenToControls, updateControls } from "./controls.js";
import { listenToDialogs } from "./dialogs.js";
import { celebrate, deal } from "./flourishes.js";
import { listenToKeys } from "./keys.js";
import { listenForKin } from "./kin.js";
import { announce } from "./messages.js";
import { listenToPointers } from "./pointer.js";
import { resync } from "./queue.js";
import { playSound } from "./sound.js";

board.addEventListener("board:changed", ({ detail }) => {
  const won = board.dataset.status === "won";
  updateControls(detail.fields);
  setClock(detail.seconds);
  announce(narrate(detail));
  if ("sound" in board.dataset && !detail.fields.ask) playSound({ ...detail, won });
  if (won) celebrate();
});

// The game may have gone on elsewhere: in another tab, or on another device.
addEventListener("online", resync);
addEventListener("pageshow", (event) => event.persisted && resync());
document.addEventListener("visibilitychange", () => document.hidden || resync());

listenToControls();
listenToDialogs();
listenToPointers();
listenToKeys();
startClock();
if ("builds" in board.dataset) listenForKin();
if (board.dataset.version === "0") deal();
