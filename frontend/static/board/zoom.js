// Zoom and pan, offered where cells would be too small to hit.

/** @import {BoardView} from "./view.js" */
import { button, setAttributes } from "../dom.js";
import { t } from "../words.js";

const SMALLEST_CELL = 24;
const EDGE = 24;

export class Zoom {
  #state = { zoomed: false, panning: false };
  #zoom = button(t("Zoom"), () => this.#show({ zoomed: !this.zoomed, panning: false }), { class: "chip" });
  #pan = button(t("Pan"), () => this.#show({ zoomed: true, panning: !this.panning }), { class: "chip" });

  /** @param {BoardView} view @param {HTMLElement} controls @param {AbortSignal} signal */
  constructor(view, controls, signal, zoomed = false) {
    this.view = view;
    controls.replaceChildren(this.#zoom, this.#pan);
    this.#show({ zoomed, panning: false });
    const watcher = new ResizeObserver(() => {
      this.#zoom.hidden = !this.zoomed && view.holder.clientWidth / view.board.width >= SMALLEST_CELL;
    });
    watcher.observe(view.holder);
    signal.addEventListener("abort", () => watcher.disconnect());
    this.#followFingers(signal);
  }

  get zoomed() {
    return this.#state.zoomed;
  }

  get panning() {
    return this.#state.panning;
  }

  /** @param {{zoomed: boolean, panning: boolean}} state */
  #show(state) {
    this.#state = state;
    for (const [name, isOn] of Object.entries(state)) this.view.holder.classList.toggle(name, isOn);
    setAttributes(this.#zoom, { "aria-pressed": String(state.zoomed) });
    setAttributes(this.#pan, { "aria-pressed": String(state.panning), hidden: !state.zoomed });
  }

  /** @param {AbortSignal} signal */
  #followFingers(signal) {
    const { grid, holder } = this.view;
    /** @type {Map<number, PointerEvent>} */
    const fingers = new Map();
    grid.addEventListener("pointerdown", (event) => fingers.set(event.pointerId, event));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      window.addEventListener(type, (event) => fingers.delete(event.pointerId), { signal });
    }
    grid.addEventListener("pointermove", (event) => {
      const before = fingers.get(event.pointerId);
      if (!before) return;
      fingers.set(event.pointerId, event);
      const { clientX: x, clientY: y } = event;
      if (fingers.size > 1 || this.panning) {
        return holder.scrollBy((before.clientX - x) / fingers.size, (before.clientY - y) / fingers.size);
      }
      // A drag that reaches the edge of the window takes the board with it.
      const { left, right, top, bottom } = holder.getBoundingClientRect();
      /** @type {(at: number, low: number, high: number) => number} */
      const push = (at, low, high) => (at < low + EDGE ? -6 : at > high - EDGE ? 6 : 0);
      holder.scrollBy(push(x, left, right), push(y, top, bottom));
    });
  }
}
