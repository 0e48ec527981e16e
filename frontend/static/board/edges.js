// Scrolls a zoomed board for as long as a drag is held at an edge of its viewport.

/** @import {BoardView} from "./view.js" */

const EDGE = 28;
const LEAST_TRAVEL = 12;
const TOP_SPEED = 0.35; // Pixels in a millisecond: about ten cells a second.
const LONGEST_FRAME = 50;

/** @param {BoardView} view @param {() => boolean} isOn @param {AbortSignal} signal */
export function scrollAtEdges({ grid, viewport }, isOn, signal) {
  /** @type {{first: PointerEvent, last: PointerEvent, time: number} | null} */
  let drag = null;
  let frame = 0;

  function stop() {
    drag = null;
    cancelAnimationFrame(frame);
  }

  /** @param {number} now */
  function step(now) {
    if (!drag) return;
    const { first, last, time } = drag;
    const { left, right, top, bottom } = viewport.getBoundingClientRect();
    const most = TOP_SPEED * Math.min(LONGEST_FRAME, now - (time || now));
    const by = [push(first.clientX, last.clientX, left, right), push(first.clientY, last.clientY, top, bottom)];
    drag.time = now;
    frame = requestAnimationFrame(step);
    if (!by.some(Boolean)) return;
    viewport.scrollBy(Math.round(by[0] * most), Math.round(by[1] * most));
    // The pointer is still, but it has moved over the board, and no browser says so.
    grid.dispatchEvent(new PointerEvent("pointermove", last));
  }

  grid.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0 || !isOn()) return;
    drag = { first: event, last: event, time: 0 };
    frame = requestAnimationFrame(step);
  });
  grid.addEventListener("pointermove", (event) => {
    if (event.isTrusted && drag?.first.pointerId === event.pointerId) drag.last = event;
  });
  for (const type of ["pointerdown", "pointerup", "pointercancel"]) {
    window.addEventListener(type, stop, { signal, capture: true });
  }
  signal.addEventListener("abort", stop);
}

/**
 * How hard to scroll along one axis, from -1 to 1. A stroke that starts at an edge and runs along it does not push.
 * @param {number} from @param {number} at @param {number} low @param {number} high
 */
function push(from, at, low, high) {
  if (at < from - LEAST_TRAVEL && at < low + EDGE) return Math.max(-1, (at - low) / EDGE - 1);
  if (at > from + LEAST_TRAVEL && at > high - EDGE) return Math.min(1, (at - high) / EDGE + 1);
  return 0;
}
