// Turns pointers and keys into gestures. It knows no rules: a drag, two taps and the keyboard all pick two corners.

/** @import {Cell} from "../game/code.js" */
/** @import {BoardView} from "./view.js" */

/**
 * @typedef {object} Listener
 * @property {() => boolean} isActive
 * @property {() => boolean} isPanning Whether a pointer moves the board, and does not draw.
 * @property {(cell: Cell) => boolean} tap A tap with no corner set. True if that used it up.
 * @property {(cell: Cell) => boolean} [enter] The same for Enter and Space.
 * @property {(from: Cell, to: Cell, aloud: boolean) => void} preview
 * @property {(from: Cell, to: Cell) => void} commit
 * @property {() => void} cancel
 * @property {(cell: Cell) => void} erase Backspace or Delete.
 * @property {(cell: Cell) => boolean} hold A right-click or long press. True if that did something.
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
  /** @type {Cell | null} The first corner, waiting for the second. */
  #corner = null;
  /** @type {{id: number, from: Cell, to: Cell, dragged: boolean, timer: number} | null} */
  #press = null;
  /** @type {Cell} */
  cursor = [0, 0];

  /** @param {BoardView} view @param {Listener} listener */
  constructor(view, listener) {
    this.view = view;
    this.listener = listener;
    const { grid } = view;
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
    this.#press = this.#corner = null;
    this.listener.cancel();
  }

  /** @param {Cell} cell */
  moveTo(cell) {
    this.view.cell(cell).focus();
    if (this.#corner) this.listener.preview(this.#corner, cell, true);
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (!event.isPrimary || this.#press) return this.cancel();
    if (!this.listener.isActive() || this.listener.isPanning()) return;
    const cell = this.#cellAt(event);
    if (event.button === 2 && !this.listener.hold(cell)) this.cancel();
    if (event.button !== 0) return;
    this.view.grid.setPointerCapture(event.pointerId);
    const timer = window.setTimeout(() => this.listener.hold(cell) && this.cancel(), LONG_PRESS);
    this.#press = { id: event.pointerId, from: cell, to: cell, dragged: false, timer };
    this.listener.preview(this.#corner ?? cell, cell, false);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (!press && this.#corner && event.pointerType === "mouse") {
      this.listener.preview(this.#corner, this.#cellAt(event), false);
    }
    if (press?.id !== event.pointerId) return;
    const cell = this.#cellAt(event);
    if (String(cell) === String(press.to)) return;
    clearTimeout(press.timer);
    Object.assign(press, { to: cell, dragged: true });
    this.#corner = null;
    this.listener.preview(press.from, cell, false);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    this.#move(event);
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    clearTimeout(press.timer);
    this.#press = null;
    this.view.cell(press.to).focus({ preventScroll: true });
    if (press.dragged) this.#commit(press.from, press.to);
    else if (!this.#corner && this.listener.tap(press.to)) this.cancel();
    else this.#pick(press.to);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = STEPS[event.key];
    if (step) this.moveTo(this.#clamp(this.cursor[0] + step[0], this.cursor[1] + step[1]));
    else if (event.key === "Escape") this.cancel();
    else if (!this.listener.isActive()) return;
    else if (event.key === "Enter" || event.key === " ") {
      if (this.#corner || !this.listener.enter?.(this.cursor)) this.#pick(this.cursor);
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

  /** @param {Cell} cell */
  #pick(cell) {
    if (this.#corner) return this.#commit(this.#corner, cell);
    this.#corner = cell;
    this.listener.preview(cell, cell, true);
  }

  /** @param {Cell} from @param {Cell} to */
  #commit(from, to) {
    this.cancel();
    this.listener.commit(from, to);
  }

  /** @param {PointerEvent} event */
  #cellAt({ clientX, clientY }) {
    const { left, top, width, height } = this.view.grid.getBoundingClientRect();
    const { board } = this.view;
    return this.#clamp(((clientY - top) / height) * board.height, ((clientX - left) / width) * board.width);
  }

  /** @param {number} row @param {number} col @returns {Cell} */
  #clamp(row, col) {
    const { width, height } = this.view.board;
    return [Math.max(0, Math.min(height - 1, Math.floor(row))), Math.max(0, Math.min(width - 1, Math.floor(col)))];
  }
}
