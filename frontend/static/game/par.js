// Par before anything is learnt, for when the server cannot say. play/par/estimate.py is the twin.

/** @import {Board} from "./code.js" */

const FIRST_LOOK = 10;
/** @type {Record<string, number>} */
const SECONDS_PER_PATCH = { easy: 3, medium: 5, hard: 8, expert: 12 };

/**
 * In seconds. A board with no difficulty has none.
 * @param {Board} board @param {{difficulty: string | null, par?: number | null}} known
 */
export function parOf(board, { difficulty, par }) {
  if (par || !difficulty) return par ?? null;
  return 5 * Math.round((FIRST_LOOK + board.clues.length * SECONDS_PER_PATCH[difficulty]) / 5);
}
