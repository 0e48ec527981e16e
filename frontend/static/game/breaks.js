// Time away, in a log. The time before a `resume` move does not count, so a review never takes a pause for thinking.

/** @import {Move} from "./moves.js" */

/** play/review/timing.py allows a little more. */
const TOLERANCE = 2000;

/** The time played up to the last move, going by the moves' dates. @param {Move[]} moves @param {number} opened */
export function datedTime(moves, opened) {
  return moves.reduce((sum, move, n) => sum + (move.do === "resume" ? 0 : move.at - (moves[n - 1]?.at ?? opened)), 0);
}

/**
 * What must go before a move for its date to agree with the timer.
 * @param {number} last The date of the move before. @param {number} at @param {number} played Between them, by the timer.
 * @returns {Move[]}
 */
export function breakBefore(last, at, played) {
  return Math.abs(at - last - played) > TOLERANCE ? [{ do: "resume", at: at - Math.max(0, played) }] : [];
}
