/** Cards in the hand, and the pile that they would fall on. */

import { find, present } from "../dom.js";
import { watchLayout } from "../glide.js";
import { board, isFoundation, landingOf, mark, pileAt, piles, targetsOf } from "./board.js";
import { pick } from "./selection.js";

// In card widths: how near a pile must be, and how much nearer one that takes the card counts.
const REACH = 1.2;
const PULL = 0.5;
// In card widths too: a drag that is only a tap, wherever it ends, and if it ends on its own card.
const SLIGHT = 0.25;
const SHORT = 0.75;

export class Drag {
  #cards;
  #source;
  #start;
  #grip;
  #shift = { x: 0, y: 0 };
  #pointer;
  #furthest = 0;
  #place;
  #tremble;
  #hasLitTargets = false;

  static isActive = () => board.querySelector("[data-is-dragged]") !== null;

  /**
   * @param {HTMLElement[]} cards
   * @param {{x: number, y: number, tremble: number}} start and how far from it a tap may wander
   */
  constructor(cards, start) {
    const box = cards[0].getBoundingClientRect();
    this.#cards = cards;
    this.#source = pileAt(cards[0]);
    this.#start = start;
    this.#pointer = { x: start.x, y: start.y };
    this.#grip = { x: start.x - box.x, y: start.y - box.y };
    this.#place = new DOMRect(box.x, box.y, box.width, Math.max(box.height, 1.4 * box.width));
    this.#tremble = Math.max(start.tremble, SLIGHT * box.width);
    mark("dragged", cards);
  }

  /** @param {number} x @param {number} y */
  moveTo(x, y) {
    // Measured afresh, since an answer from the server may have shifted the column.
    const box = this.#cards[0].getBoundingClientRect();
    this.#shift.x += x - this.#grip.x - box.x;
    this.#shift.y += y - this.#grip.y - box.y;
    this.#pointer = { x, y };
    this.#furthest = Math.max(this.#furthest, Math.hypot(x - this.#start.x, y - this.#start.y));
    for (const card of this.#cards) card.style.translate = `${this.#shift.x}px ${this.#shift.y}px`;
    if (this.wasSlight()) return mark("over");
    pick(null);
    this.#hasLitTargets = true;
    const target = this.target();
    mark("target", targetsOf(this.#cards[0]));
    mark("over", target && landingOf(this.#cards[0], target) ? [target] : []);
  }

  /** Whether letting go now would make it a tap. */
  wasSlight() {
    const [{ x, y }, { left, right, top, bottom, width }] = [this.#pointer, this.#place];
    const isOnCard = left <= x && x <= right && top <= y && y <= bottom;
    return this.#furthest <= this.#tremble || (isOnCard && this.#furthest < SHORT * width);
  }

  /** The pile that the cards are over, unless it is their own. */
  target() {
    if (this.wasSlight()) return;
    const card = this.#cards[0];
    const box = card.getBoundingClientRect();
    const width = present(find(board, ".columns .pile")).offsetWidth;
    // Some players aim the pointer and some the card.
    const x = (this.#pointer.x + box.x + box.width / 2) / 2;
    const y = (this.#pointer.y + box.y + box.width * 0.7) / 2;
    /** @type {{distance: number, pile?: HTMLElement}} */
    let best = { distance: REACH * width };
    for (const pile of piles()) {
      const zone = pile.getBoundingClientRect();
      const landing = landingOf(card, pile);
      const across = Math.max(0, Math.abs(x - zone.x - zone.width / 2) - (zone.width - width) / 2);
      const down = Math.max(0, zone.top - y, y - zone.bottom);
      const distance = Math.hypot(across, 2 * down) - (landing ? PULL * width : 0);
      if (distance < best.distance) best = { distance, pile: landing ?? pile };
    }
    const { pile } = best;
    if (!pile || pile === this.#source || pile.closest(".hand")) return;
    return isFoundation(pile) && this.#source && isFoundation(this.#source) ? undefined : pile;
  }

  /** The cards start back for their pile. A move made at once takes them on from where they are. */
  letGo() {
    const glide = watchLayout(board);
    for (const card of this.#cards) card.style.translate = "";
    mark("dragged");
    mark("over");
    if (this.#hasLitTargets) mark("target");
    glide();
  }
}
