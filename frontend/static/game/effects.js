// What each thing that a player does changes on the board.

/** @import {Board, Cell, Patch} from "./code.js" */
/** @import {Effects, Mark, Work} from "./moves.js" */
import { EFFECTS } from "./moves.js";
import { around, between, brokenRule, cellsOf, cluesIn, holds, overlap } from "./rules.js";

/**
 * A new patch replaces the patches and marks under it, and its own clue's other marks.
 * @param {Board} board @param {Work} work @param {Patch} patch @returns {Effects}
 */
export function placing(board, work, patch) {
  const [owner] = brokenRule(board, patch) ? [] : cluesIn(board, patch);
  return {
    add: [patch],
    remove: work.patches.filter((other) => overlap(other, patch)),
    unmark: work.marks.filter(([row, col, clue]) => clue === owner || holds(patch, row, col)),
  };
}

/** @param {Work} work @returns {Effects} */
export function clearing(work) {
  return { remove: work.patches, unmark: work.marks };
}

/** @param {Effects} effects */
export function hasEffect(effects) {
  return EFFECTS.some((name) => effects[name]?.length);
}

/** @param {Work} work @param {Cell} cell */
export function patchAt(work, cell) {
  return work.patches.find((patch) => holds(patch, ...cell));
}

/** @param {Work} work @param {Cell} cell */
export function markAt(work, [row, col]) {
  return work.marks.find((mark) => mark[0] === row && mark[1] === col);
}

/**
 * The clue that a stroke marks for: the one inside it, or else the owner of the mark where it starts.
 * @param {Board} board @param {Work} work @param {Cell} from @param {Cell} to
 * @returns {number | "no_clue" | "several_clues" | "on_patch"}
 */
export function strokeOwner(board, work, from, to) {
  const stroke = between(from, to);
  const inside = cluesIn(board, stroke);
  if (inside.length > 1) return "several_clues";
  if (work.patches.some((patch) => overlap(patch, stroke))) return "on_patch";
  return inside[0] ?? markAt(work, from)?.[2] ?? "no_clue";
}

/**
 * Mark cells for a clue. Marks that make up a numbered clue's legal patch become that patch.
 * @param {Board} board @param {Work} work @param {number} owner @param {Patch} stroke @returns {Effects}
 */
export function marking(board, work, owner, stroke) {
  const clue = board.clues[owner];
  const fresh = cellsOf(stroke).filter(
    (cell) => String(cell) !== String([clue.row, clue.col]) && markAt(work, cell)?.[2] !== owner,
  );
  const all = [[clue.row, clue.col], ...fresh, ...work.marks.filter((mark) => mark[2] === owner)];
  const box = around(all.map(([row, col]) => [row, col, 1, 1]));
  if (all.length === clue.area && !brokenRule(board, box)) return placing(board, work, box);
  return { mark: fresh.map((cell) => /** @type {Mark} */ ([...cell, owner])) };
}
