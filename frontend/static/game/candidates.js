// A clue's candidates: the rectangles that fit it, stay on the board and hold no other clue.

/** @import {Board, Clue, Patch} from "./code.js" */
import { cellsOf, overlap, shapeOf } from "./rules.js";

const MOST_CELLS = 400_000; // Over all candidates, which is what colouring and shading go through.

/** Each clue's candidates, or null where there are too many to list. @param {Board} board */
export function candidatesOf(board) {
  const taken = new Set(board.clues.map(({ row, col }) => row * board.width + col));
  /** @type {Patch[][]} */
  const all = [];
  let count = 0;
  for (const clue of board.clues) {
    /** @type {Patch[]} */
    const found = [];
    for (const patch of rectanglesOf(board, clue, taken)) {
      count += patch[2] * patch[3];
      if (count > MOST_CELLS) return null;
      found.push(patch);
    }
    all.push(found);
  }
  return all;
}

/**
 * For each cell in reading order, how many candidates clear of the patches could cover it.
 * @param {Board} board @param {Patch[][]} candidates @param {Patch[]} patches
 */
export function coverCounts(board, candidates, patches) {
  /** @type {number[]} */
  const counts = Array(board.width * board.height).fill(0);
  for (const candidate of candidates.flat()) {
    if (patches.some((patch) => overlap(patch, candidate))) continue;
    for (const [row, col] of cellsOf(candidate)) counts[row * board.width + col]++;
  }
  return counts;
}

/** @param {Board} board @param {Clue} clue @param {Set<number>} taken @returns {Generator<Patch>} */
function* rectanglesOf(board, { row, col, shape, area }, taken) {
  /** The columns left open around the clue's, once a row is added. @type {(span: number[], r: number) => number[]} */
  const narrow = ([first, last], r) => {
    if (r !== row && taken.has(r * board.width + col)) return [];
    let [left, right] = [col, col];
    while (left > first && !taken.has(r * board.width + left - 1)) left--;
    while (right < last && !taken.has(r * board.width + right + 1)) right++;
    return [left, right];
  };
  let above = [0, board.width - 1];
  for (let top = row; top >= 0; top--) {
    above = narrow(above, top);
    if (!above.length) return;
    let span = above;
    for (let bottom = row; bottom < board.height; bottom++) {
      span = narrow(span, bottom);
      if (!span.length) break;
      const height = bottom - top + 1;
      for (let width = 1; width <= span[1] - span[0] + 1; width++) {
        if ((area && area !== height * width) || (shape !== "freeform" && shape !== shapeOf(height, width))) continue;
        const last = Math.min(col, span[1] - width + 1);
        for (let left = Math.max(span[0], col - width + 1); left <= last; left++) yield [top, left, height, width];
      }
    }
  }
}
