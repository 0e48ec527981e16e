// Follows the fingers that move a board and do not draw on it: two or more, or any pointer while Pan is on.

/**
 * @typedef {{x: number, y: number, spread: number}} Grip The fingers' middle, and how far they are from it.
 * @typedef {{move: (grip: Grip) => void, release: () => void}} Hold
 */

/**
 * @param {HTMLElement} element
 * @param {{isPanning: () => boolean, interrupt: () => void, take: (grip: Grip) => Hold}} listener
 * @param {AbortSignal} signal
 */
export function followFingers(element, { isPanning, interrupt, take }, signal) {
  /** @type {Map<number, PointerEvent>} */
  const fingers = new Map();
  /** @type {Hold | null} */
  let hold = null;
  /** The finger that outlasts a pinch goes on moving the board. */
  let isMoving = false;

  // The middle jumps when a finger comes or goes, so those that are down then take hold afresh.
  function letGo() {
    hold?.release();
    hold = null;
  }

  /** @param {PointerEvent} event */
  function down(event) {
    if (event.isPrimary) fingers.clear();
    // A second finger counts wherever it lands: a board's edge is no place to aim a pinch.
    if (event.button !== 0 || !(fingers.size || event.composedPath().includes(element))) return;
    letGo();
    fingers.set(event.pointerId, event);
    isMoving = fingers.size > 1 || isPanning();
    if (fingers.size > 1) interrupt();
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (!fingers.has(event.pointerId)) return;
    if (isMoving) hold ??= take(gripOf([...fingers.values()]));
    fingers.set(event.pointerId, event);
    hold?.move(gripOf([...fingers.values()]));
  }

  window.addEventListener("pointerdown", down, { signal });
  window.addEventListener("pointermove", move, { signal });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    window.addEventListener(type, (event) => fingers.delete(event.pointerId) && letGo(), { signal });
  }
}

/** @param {PointerEvent[]} fingers @returns {Grip} */
function gripOf(fingers) {
  const mean = (/** @type {(finger: PointerEvent) => number} */ of) =>
    fingers.reduce((sum, finger) => sum + of(finger), 0) / fingers.length;
  const [x, y] = [mean((finger) => finger.clientX), mean((finger) => finger.clientY)];
  return { x, y, spread: mean((finger) => Math.hypot(finger.clientX - x, finger.clientY - y)) };
}
