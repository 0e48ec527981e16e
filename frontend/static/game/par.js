// The time to beat. docs/playing.md gives the reasons for these figures.

/** @import {Board} from "./code.js" */

const FIRST_LOOK = 10;
/** @type {Record<string, number>} */
const SECONDS_PER_PATCH = { easy: 3, medium: 5, hard: 8, expert: 12 };

/**
 * In seconds. A board with no difficulty has none until it has a median.
 * @param {Board} board @param {{difficulty: string | null, median?: number | null}} known
 */
export function parOf(board, { difficulty, median }) {
  if (median || !difficulty) return median ?? null;
  return 5 * Math.round((FIRST_LOOK + board.clues.length * SECONDS_PER_PATCH[difficulty]) / 5);
}
