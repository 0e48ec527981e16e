// The strip under a review's board: a piece for each frame, as wide as it was long. A range input, unseen, takes the keys.

/** @import {Frame} from "./frames.js" */
import { make, setAttributes } from "../dom.js";

/** The share of the strip that is spread evenly, so that a quick move can be reached too. */
const EVEN_SHARE = 0.3;
/** A press this many pixels from a marked frame means that frame. */
const REACH = 14;
const MOST_WITH_GAPS = 60;

export class Timeline {
  /** @param {HTMLElement} strip @param {HTMLInputElement} range @param {Frame[]} frames @param {(index: number) => void} onPick */
  constructor(strip, range, frames, onPick) {
    this.range = range;
    const total = frames.reduce((sum, { ms }) => sum + ms, 0) || 1;
    this.pieces = frames.map(({ kind, ms }) => {
      const share = EVEN_SHARE / frames.length + ((1 - EVEN_SHARE) * ms) / total;
      return make("span", { "data-kind": kind, style: `flex-grow:${(share * 1000).toFixed(3)}` });
    });
    this.marked = this.pieces.filter((_, index) => !["start", "move"].includes(frames[index].kind));
    strip.classList.toggle("dense", frames.length > MOST_WITH_GAPS);
    strip.replaceChildren(...this.pieces);
    setAttributes(range, { max: frames.length - 1, disabled: false });
    range.addEventListener("input", () => onPick(range.valueAsNumber));

    let pressedAt = 0;
    strip.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      strip.setPointerCapture(event.pointerId);
      pressedAt = event.clientX;
      onPick(this.#nearest(event.clientX, this.marked, REACH) ?? this.#nearest(event.clientX) ?? 0);
    });
    strip.addEventListener("pointermove", ({ pointerId, clientX }) => {
      // A finger wobbles, which must not undo the press.
      if (!strip.hasPointerCapture(pointerId) || Math.abs(clientX - pressedAt) < 4) return;
      pressedAt = -Infinity;
      onPick(this.#nearest(clientX) ?? 0);
    });
    strip.addEventListener("click", () => range.focus({ preventScroll: true }));
  }

  /** @param {number} index @param {string} says */
  show(index, says) {
    this.range.valueAsNumber = index;
    setAttributes(this.range, { "aria-valuetext": says });
    for (const [n, piece] of this.pieces.entries())
      setAttributes(piece, { class: n === index ? "now" : n > index && "later" });
  }

  /** @param {number} x @param {HTMLElement[]} pieces @param {number} reach */
  #nearest(x, pieces = this.pieces, reach = Infinity) {
    const distances = pieces.map((piece) => {
      const { left, right } = piece.getBoundingClientRect();
      // A wide piece is easy to hit, and so takes no presses from its neighbours.
      return right - left > 2 * reach && (x < left || x > right) ? Infinity : Math.max(0, left - x, x - right);
    });
    const least = Math.min(...distances);
    return least <= reach && pieces.length ? this.pieces.indexOf(pieces[distances.indexOf(least)]) : null;
  }
}
