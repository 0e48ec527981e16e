// Zoom and pan, offered where cells would be too small to hit.

/** @import {BoardView} from "./view.js" */
import { button, setAttributes } from "../dom.js";

const SMALLEST_CELL = 24;
const EDGE = 24;

/** @param {BoardView} view @param {HTMLElement} controls @param {AbortSignal} signal */
export function offerZoom(view, controls, signal, { keep = false } = {}) {
  const { holder } = view;
  const zoom = button("Zoom", () => show(!holder.classList.contains("zoomed"), false), { class: "chip" });
  const pan = button("Pan", () => show(true, !holder.classList.contains("panning")), { class: "chip" });
  controls.replaceChildren(zoom, pan);

  /** @param {boolean} zoomed @param {boolean} panning */
  function show(zoomed, panning) {
    holder.classList.toggle("zoomed", zoomed);
    holder.classList.toggle("panning", panning);
    setAttributes(zoom, { "aria-pressed": String(zoomed) });
    setAttributes(pan, { "aria-pressed": String(panning), hidden: !zoomed });
  }
  show(keep && holder.classList.contains("zoomed"), false);

  const watcher = new ResizeObserver(() => {
    zoom.hidden = !holder.classList.contains("zoomed") && holder.clientWidth / view.board.width >= SMALLEST_CELL;
  });
  watcher.observe(holder);
  signal.addEventListener("abort", () => watcher.disconnect());

  /** @type {Map<number, PointerEvent>} */
  const fingers = new Map();
  view.grid.addEventListener("pointerdown", (event) => fingers.set(event.pointerId, event));
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    window.addEventListener(type, (event) => fingers.delete(event.pointerId), { signal });
  }
  view.grid.addEventListener("pointermove", (event) => {
    const before = fingers.get(event.pointerId);
    if (!before) return;
    fingers.set(event.pointerId, event);
    const { clientX: x, clientY: y } = event;
    if (fingers.size > 1 || holder.classList.contains("panning")) {
      return holder.scrollBy((before.clientX - x) / fingers.size, (before.clientY - y) / fingers.size);
    }
    // A drag that reaches the edge of the window takes the board with it.
    const { left, right, top, bottom } = holder.getBoundingClientRect();
    /** @type {(at: number, low: number, high: number) => number} */
    const push = (at, low, high) => (at < low + EDGE ? -6 : at > high - EDGE ? 6 : 0);
    holder.scrollBy(push(x, left, right), push(y, top, bottom));
  });
}
