// The path of a stroke, boiled down to its ends and to what it has swept behind its start.

/** @import {Cell} from "../game/code.js" */

/**
 * @typedef {object} Stroke
 * @property {Cell} from
 * @property {Cell} to
 * @property {Cell} peak How far it has gone on the side of `from` where it now is, along each axis.
 * @property {Cell} far How far it had gone on the other side, before it crossed back over `from`.
 */

/** @param {Cell} from @param {Cell} to @returns {Stroke} */
export function straight(from, to = from) {
  return { from, to, peak: to, far: from };
}

/** @param {Stroke} stroke @param {Cell} to @returns {Stroke} */
export function sweep({ from, to: last, peak, far }, to) {
  const [rows, cols] = [0, 1].map((axis) => {
    const [now, before, furthest] = [to, last, peak].map((cell) => cell[axis] - from[axis]);
    if (now * furthest < 0) return { peak: to[axis], far: peak[axis] };
    // Setting out again from the start forgets an overshoot on that side.
    const goesFurther = now !== 0 && (before === 0 || Math.abs(now) > Math.abs(furthest));
    return { peak: goesFurther ? to[axis] : peak[axis], far: far[axis] };
  });
  return { from, to, peak: [rows.peak, cols.peak], far: [rows.far, cols.far] };
}
