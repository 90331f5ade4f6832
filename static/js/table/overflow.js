/** A tablet shows no scroll bar, so the stage is marked while it has more cards below. */

import { present } from "../dom.js";
import { board } from "./board.js";

const SLACK = 12; // the board's own margin

export function watchOverflow() {
  const stage = present(board.parentElement);
  const look = () => {
    const below = stage.scrollHeight - stage.scrollTop - stage.clientHeight;
    stage.toggleAttribute("data-is-cut", below > SLACK);
  };
  const sizes = new ResizeObserver(look);
  sizes.observe(stage);
  sizes.observe(board);
  stage.addEventListener("scroll", look);
}
