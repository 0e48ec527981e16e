// Looking closer at a board. A button offers it where cells would be too small to hit, and a pinch works on any board.

/** @import {Cell, Patch} from "../game/code.js" */
/** @import {Grip} from "./pinch.js" */
/** @import {BoardView} from "./view.js" */
import { button, setAttributes } from "../dom.js";
import { around } from "../game/rules.js";
import { late } from "../late.js";
import { t } from "../words.js";
import { followFingers } from "./pinch.js";

/** @typedef {{cell: number, centre: Cell}} Place A cell's size in pixels, and the point of the board in mid-view. */

const SMALLEST_CELL = 24;
const SMALLEST_READABLE_CELL = 13;
const ZOOMED_CELL = 34;
const LARGEST_CELL = 80;
const LEAST_GAIN = 1.12; // Any less, and the board goes back to being whole.
/** @type {Record<string, number>} */
const KEYS = { "+": 1.3, "=": 1.3, "-": 1 / 1.3 };

export class Zoom {
  /** @type {Place | null} Null while the board is whole. */
  place = null;
  panning = false;
  /** @type {import("./overview.js").Overview | undefined} */
  overview;
  #zoom = button(t("Zoom"), () => this.#resize(this.place ? 0 : ZOOMED_CELL), { class: "chip", hidden: true });
  #pan = button(t("Pan"), () => this.#setPanning(!this.panning), { class: "chip", hidden: true });

  /**
   * @param {BoardView} view @param {HTMLElement} controls
   * @param {{place: Place | null, onMove?: (place: Place | null) => void, interrupt: () => void, signal: AbortSignal}} options
   *   `interrupt` drops the stroke in hand, when a second finger comes down.
   */
  constructor(view, controls, { place, onMove, interrupt, signal }) {
    this.view = view;
    this.onMove = onMove;
    this.signal = signal;
    controls.replaceChildren(this.#zoom, this.#pan);
    // A whole board waits for the watcher's first call, which comes before the paint and forces no layout.
    if (place) this.#show(place);

    const watcher = new ResizeObserver(() => this.#show(this.place));
    for (const box of [view.holder, view.holder.parentElement]) if (box) watcher.observe(box);
    signal.addEventListener("abort", () => watcher.disconnect());
    view.addEventListener("turn", () => this.#show(this.place));
    view.viewport.addEventListener("scroll", () => this.#followScroll());
    view.grid.addEventListener("keydown", ({ key, ctrlKey, metaKey, target }) => {
      if (!KEYS[key] || ctrlKey || metaKey || !(target instanceof HTMLElement)) return;
      this.#resize(this.#cell() * KEYS[key], target);
    });
    const take = (/** @type {Grip} */ grip) => this.#take(grip);
    followFingers(view.viewport, { isPanning: () => this.panning, interrupt, take }, signal);
  }

  isTooSmallToRead() {
    return this.#cell() < SMALLEST_READABLE_CELL;
  }

  showWhole() {
    this.#go(null);
  }

  /** Bring these into view, or the last of them if they do not all fit. @param {Patch[]} patches */
  reveal(patches) {
    if (!this.place || !patches.length) return;
    const { left, top, width, height } = this.view.inView();
    const whole = this.view.seen(around(patches));
    const [row, col, rows, cols] =
      whole[2] <= height && whole[3] <= width ? whole : this.view.seen(patches.at(-1) ?? whole);
    const offset = (/** @type {number[]} */ [start, length], /** @type {number[]} */ [from, span]) =>
      start >= from && start + length <= from + span ? 0 : (start + length / 2 - from - span / 2) * this.#cell();
    this.view.viewport.scrollBy({
      left: offset([col, cols], [left, width]),
      top: offset([row, rows], [top, height]),
      behavior: matchMedia("(prefers-reduced-motion)").matches ? "auto" : "smooth",
    });
  }

  /** A cell's size with the board whole. The holder keeps that size while the viewport is zoomed. */
  #wholeCell() {
    return this.view.holder.clientWidth / this.view.size.width;
  }

  #cell() {
    return this.place?.cell ?? this.#wholeCell();
  }

  /** @param {number} cell */
  #limit(cell) {
    return Math.max(this.#wholeCell(), Math.min(LARGEST_CELL, cell));
  }

  /** Zoom around the cell last played, or else the first. @param {number} cell @param {HTMLElement | null} [at] */
  #resize(cell, at = this.view.grid.querySelector('[tabindex="0"]')) {
    this.#go({ cell: this.#limit(cell), centre: [Number(at?.dataset.row) + 0.5, Number(at?.dataset.col) + 0.5] });
  }

  /** @param {Place | null} place */
  #go(place) {
    this.#show(place);
    this.onMove?.(this.place);
  }

  /** @param {Place | null} wanted */
  #show(wanted) {
    const whole = this.#wholeCell();
    this.place = wanted && wanted.cell >= whole * LEAST_GAIN ? wanted : null;
    this.#lay(this.place);
    this.#setPanning(this.panning && Boolean(this.place));
    setAttributes(this.#zoom, {
      "aria-pressed": `${Boolean(this.place)}`,
      hidden: !this.place && whole >= SMALLEST_CELL,
    });
    this.overview?.show(Boolean(this.place));
    if (!this.#zoom.hidden && !this.overview) this.#addAids();
  }

  /** Most boards are never zoomed, and one can be without these. */
  async #addAids() {
    const aids = await late(import("./overview.js")).catch(() => null);
    if (!aids || this.overview || this.signal.aborted) return;
    this.overview = new aids.Overview(this.view);
    this.overview.show(Boolean(this.place));
    aids.scrollAtEdges(this.view, () => Boolean(this.place) && !this.panning, this.signal);
  }

  /** @param {Place | null} place */
  #lay(place) {
    const { viewport } = this.view;
    viewport.classList.toggle("zoomed", Boolean(place));
    if (!place) return;
    viewport.style.setProperty("--zoom", `${place.cell}px`);
    const { left, top, width, height } = this.view.inView();
    const [row, col] = this.view.seen(place.centre);
    viewport.scrollBy((col - left - width / 2) * place.cell, (row - top - height / 2) * place.cell);
  }

  /** @param {boolean} panning */
  #setPanning(panning) {
    this.panning = panning;
    this.view.viewport.classList.toggle("panning", panning);
    setAttributes(this.#pan, { "aria-pressed": `${panning}`, hidden: !this.place });
  }

  #followScroll() {
    if (!this.place) return;
    this.place = { cell: this.place.cell, centre: this.#centre() };
    this.overview?.follow();
    this.onMove?.(this.place);
  }

  #centre() {
    const { left, top, width, height } = this.view.inView();
    return this.view.seen(/** @type {Cell} */ ([top + height / 2, left + width / 2]));
  }

  /**
   * Keep the point that fingers took hold of under them. Until they let go the board is only transformed, since laying
   * out a thousand cells takes longer than a frame.
   * @param {Grip} first
   */
  #take(first) {
    const { element, viewport } = this.view;
    const before = element.getBoundingClientRect();
    const from = this.#cell();
    if (!this.place) this.#lay({ cell: from, centre: this.#centre() });
    let cell = from;
    return {
      move: (/** @type {Grip} */ { x, y, spread }) => {
        cell = this.#limit(first.spread ? (from * spread) / first.spread : from);
        const scale = cell / from;
        const port = viewport.getBoundingClientRect();
        const left = within(x - port.left - (first.x - before.left) * scale, port.width - before.width * scale);
        const top = within(y - port.top - (first.y - before.top) * scale, port.height - before.height * scale);
        const by = [left + viewport.scrollLeft - element.offsetLeft, top + viewport.scrollTop - element.offsetTop];
        element.style.transform = `translate(${by[0]}px, ${by[1]}px) scale(${scale})`;
        this.overview?.follow();
      },
      release: () => {
        const centre = this.#centre();
        element.style.transform = "";
        this.#go({ cell, centre });
      },
    };
  }
}

/** Where a board may start: in the middle if there is room to spare, and else so as to leave no gap. @param {number} start @param {number} spare */
function within(start, spare) {
  return spare > 0 ? spare / 2 : Math.max(spare, Math.min(0, start));
}
