// Turns pointers and keys into gestures. It knows no rules: a drag, two taps and the keyboard all make a stroke.

/** @import {Cell} from "../game/code.js" */
/** @import {Stroke} from "./stroke.js" */
/** @import {BoardView} from "./view.js" */
import { followInput, isChord } from "./input.js";
import { straight, sweep } from "./stroke.js";

/**
 * @typedef {object} Listener
 * @property {() => boolean} isActive
 * @property {() => boolean} isPanning Whether a pointer moves the board, and does not draw.
 * @property {(cell: Cell) => boolean} tap A tap with no corner set. True if that used it up.
 * @property {(cell: Cell) => boolean} [enter] The same for Enter and Space.
 * @property {(cell: Cell) => boolean} [again] The same for picking the first corner a second time.
 * @property {(stroke: Stroke, aloud: boolean) => void} preview
 * @property {(stroke: Stroke) => void} commit
 * @property {() => void} cancel
 * @property {(cell: Cell) => void} erase Backspace or Delete.
 * @property {(cell: Cell, isClick: boolean) => boolean} hold A right-click or long press. True if that did something.
 */

const LONG_PRESS = 500;
/** @type {Record<string, Cell>} */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -99],
  End: [0, 99],
  PageUp: [-99, 0],
  PageDown: [99, 0],
};

export class Gestures {
  /** @type {Stroke | null} What the preview shows. With no press, it is waiting for its second corner. */
  #stroke = null;
  /** @type {{id: number, cell: Cell, isSecond: boolean, dragged: boolean, timer: number} | null} */
  #press = null;
  /** @type {Cell} */
  cursor = [0, 0];

  /** @param {BoardView} view @param {Listener} listener */
  constructor(view, listener) {
    this.view = view;
    this.listener = listener;
    const { grid } = view;
    followInput();
    grid.addEventListener("pointerdown", (event) => this.#down(event));
    grid.addEventListener("pointermove", (event) => this.#move(event));
    grid.addEventListener("pointerup", (event) => this.#up(event));
    grid.addEventListener("pointercancel", () => this.cancel());
    grid.addEventListener("keydown", (event) => this.#key(event));
    grid.addEventListener("focusin", (event) => this.#follow(event));
    // Otherwise a quick stroke counts as a fling, and the browser spends the next tap on stopping it.
    grid.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    grid.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  cancel() {
    clearTimeout(this.#press?.timer);
    this.#press = this.#stroke = null;
    this.listener.cancel();
  }

  /** @param {Cell} cell */
  moveTo(cell) {
    this.view.cell(cell).focus();
    if (this.#stroke && !this.#press) this.#preview(sweep(this.#stroke, cell), true);
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (!event.isPrimary || this.#press) return this.cancel();
    if (!this.listener.isActive() || this.listener.isPanning()) return;
    const cell = this.#cellAt(event);
    if (event.button === 2 && !this.listener.hold(cell, true)) this.cancel();
    if (event.button !== 0) return;
    this.view.grid.setPointerCapture(event.pointerId);
    const timer = window.setTimeout(() => this.listener.hold(cell, false) && this.cancel(), LONG_PRESS);
    this.#press = { id: event.pointerId, cell, isSecond: Boolean(this.#stroke), dragged: false, timer };
    this.#preview(straight(this.#stroke?.from ?? cell, cell), false);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [press, stroke] = [this.#press, this.#stroke];
    if (!stroke || (press ? press.id !== event.pointerId : event.pointerType !== "mouse")) return;
    const cell = this.#cellAt(event);
    if (String(cell) === String(stroke.to)) return;
    if (!press) {
      // The cursor goes with a hovering mouse, so that Enter too places what is shown.
      this.view.cell(cell).focus({ preventScroll: true });
      return this.#preview(straight(stroke.from, cell), false);
    }
    clearTimeout(press.timer);
    this.#preview(sweep(press.dragged ? stroke : straight(press.cell), cell), false);
    press.dragged = true;
  }

  /** @param {PointerEvent} event */
  #up(event) {
    this.#move(event);
    const [press, stroke] = [this.#press, this.#stroke];
    if (!stroke || press?.id !== event.pointerId) return;
    clearTimeout(press.timer);
    this.#press = null;
    this.view.cell(stroke.to).focus({ preventScroll: true });
    if (press.dragged) this.#commit(stroke);
    else if (press.isSecond) this.#pickSecond(stroke);
    else if (this.listener.tap(stroke.to)) this.cancel();
    else this.#preview(stroke, true);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (isChord(event) || (this.#press && event.key !== "Escape")) return;
    const step = STEPS[event.key] && this.view.seen(STEPS[event.key]);
    if (step) this.moveTo(this.#clamp(this.cursor[0] + step[0], this.cursor[1] + step[1]));
    else if (event.key === "Escape") this.cancel();
    else if (!this.listener.isActive()) return;
    else if (event.key === "Enter" || event.key === " ") {
      if (event.repeat) return event.preventDefault();
      if (this.#stroke) this.#pickSecond(sweep(this.#stroke, this.cursor));
      else if (!this.listener.enter?.(this.cursor)) this.#preview(straight(this.cursor), true);
    } else if (event.key === "Backspace" || event.key === "Delete") {
      this.cancel();
      this.listener.erase(this.cursor);
    } else return;
    event.preventDefault();
  }

  /** Keep the grid one tab stop, at the cell that last had the focus. @param {FocusEvent} event */
  #follow({ target }) {
    if (!(target instanceof HTMLElement) || !target.dataset.row) return;
    this.view.cell(this.cursor).tabIndex = -1;
    this.cursor = [Number(target.dataset.row), Number(target.dataset.col)];
    target.tabIndex = 0;
  }

  /** @param {Stroke} stroke @param {boolean} aloud */
  #preview(stroke, aloud) {
    this.#stroke = stroke;
    this.listener.preview(stroke, aloud);
  }

  /** @param {Stroke} stroke */
  #pickSecond(stroke) {
    const hasStayed = String(stroke.peak) === String(stroke.from);
    if (hasStayed && this.listener.again?.(stroke.from)) this.cancel();
    else this.#commit(stroke);
  }

  /** @param {Stroke} stroke */
  #commit(stroke) {
    this.cancel();
    this.listener.commit(stroke);
  }

  /** @param {PointerEvent} event */
  #cellAt(event) {
    return this.#clamp(...this.view.pointAt(event));
  }

  /** @param {number} row @param {number} col @returns {Cell} */
  #clamp(row, col) {
    const { width, height } = this.view.board;
    return [Math.max(0, Math.min(height - 1, Math.floor(row))), Math.max(0, Math.min(width - 1, Math.floor(col)))];
  }
}
