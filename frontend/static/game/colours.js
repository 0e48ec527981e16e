// A colour for each clue. It comes from the clues alone, so it gives nothing away.

/** @import {Board} from "./code.js" */
import { candidatesOf } from "./candidates.js";
import { cellsOf } from "./rules.js";

const COLOURS = 9;

/** Give different colours to clues whose patches are likely to touch. @param {Board} board */
export function coloursOf(board) {
  const touch = chancesOfTouching(board);
  const colours = board.clues.map(() => -1);
  for (let pass = 0; pass < 4; pass++) {
    for (const [clue, neighbours] of touch.entries()) {
      // The small starting costs deal the colours in turn where nothing else decides.
      const costs = Array.from({ length: COLOURS }, (_, colour) => ((colour + (COLOURS - 1) * clue) % COLOURS) * 1e-6);
      for (const [other, chance] of neighbours) if (colours[other] >= 0) costs[colours[other]] += Math.sqrt(chance);
      colours[clue] = costs.indexOf(Math.min(...costs));
    }
  }
  return colours;
}

/** @param {Board} board */
function chancesOfTouching(board) {
  const { width, height, clues } = board;
  /** @type {Map<number, number>[]} For each cell, each clue's share of candidates that cover it. */
  const owners = Array.from({ length: width * height }, () => new Map());
  /** @type {Map<number, number>[]} */
  const touch = clues.map(() => new Map());
  for (const [clue, patches] of (candidatesOf(board) ?? []).entries()) {
    for (const [row, col] of patches.flatMap(cellsOf)) add(owners[row * width + col], clue, 1 / patches.length);
  }
  for (const [cell, here] of owners.entries()) {
    for (const there of [(cell + 1) % width ? owners[cell + 1] : undefined, owners[cell + width]]) {
      for (const [one, share] of here) {
        for (const [other, otherShare] of there ?? []) {
          if (one === other) continue;
          add(touch[one], other, share * otherShare);
          add(touch[other], one, share * otherShare);
        }
      }
    }
  }
  return touch;
}

/** @param {Map<number, number>} totals @param {number} key @param {number} amount */
function add(totals, key, amount) {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}
