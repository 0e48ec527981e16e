// A board being edited: its clues, and the patches that its maker has in mind. Each change gives a new draft.

/** @import {Board, Cell, Clue, Patch, Shape} from "../game/code.js" */
import { decode, encode } from "../game/code.js";
import { cellsOf, cluesIn, holds, isOnBoard, overlap, shapeOf } from "../game/rules.js";

/**
 * @typedef {Board & {patches: Patch[], title?: string, setter?: string}} Draft
 * @typedef {{isResult?: boolean, code?: string, notes?: string[]}} View A result is only looked at. The reader's notes are on `code`.
 * @typedef {{past: Draft[], future: Draft[], view: View}} Steps The last of `past` is the present.
 */

/** @param {Draft} draft */
export function isBlank({ clues, patches }) {
  return !clues.length && !patches.length;
}

/** Empty while it has no clues. @param {Draft} draft */
export function codeOf(draft) {
  return draft.clues.length ? encode(draft) : "";
}

/** Whether a stored value is a draft. @param {any} draft @returns {draft is Draft} */
export function isDraft(draft) {
  try {
    const clues = draft.clues.length ? draft.clues : [{ row: 0, col: 0, shape: "square", area: 1 }];
    const board = decode(encode({ ...draft, clues }));
    return draft.patches.every((/** @type {Patch} */ patch) => isOnBoard(board, patch));
  } catch {
    return false;
  }
}

/** @param {Draft} draft @param {Cell} cell */
export function clueOn(draft, [row, col]) {
  return draft.clues.find((clue) => clue.row === row && clue.col === col);
}

/** @param {Draft} draft @param {Cell} cell @param {{shape: Shape, area: number | null} | null} clue Null removes it. */
export function withClue(draft, cell, clue) {
  const others = draft.clues.filter((other) => other !== clueOn(draft, cell));
  const clues = clue ? [...others, { row: cell[0], col: cell[1], shape: clue.shape, area: clue.area }] : others;
  return { ...draft, clues: clues.sort((a, b) => a.row - b.row || a.col - b.col) };
}

/** Remove the clue on a cell, or else the patch over it with its clue. @param {Draft} draft @param {Cell} cell */
export function erased(draft, cell) {
  if (clueOn(draft, cell)) return withClue(draft, cell, null);
  return without(
    draft,
    draft.patches.filter((patch) => holds(patch, ...cell)),
  );
}

/**
 * Draw a patch, and give it one clue that tells its size: where it had one already, or else on a random cell.
 * @param {Draft} draft @param {Patch} patch @param {boolean} withShape @param {() => number} random
 */
export function withPatch(draft, patch, withShape, random) {
  const [kept] = cluesIn(draft, patch).map((index) => draft.clues[index]);
  const cleared = without(draft, [patch, ...draft.patches.filter((other) => overlap(other, patch))]);
  const cells = cellsOf(patch);
  /** @type {Cell} */
  const cell = kept ? [kept.row, kept.col] : cells[Math.floor(random() * cells.length)];
  const shape = withShape ? shapeOf(patch[2], patch[3]) : "freeform";
  return withClue({ ...cleared, patches: [...cleared.patches, patch] }, cell, { shape, area: cells.length });
}

/** @param {Draft} draft @param {number} width @param {number} height @returns {Draft} */
export function resized(draft, width, height) {
  const clues = draft.clues.filter((clue) => clue.row < height && clue.col < width);
  const patches = draft.patches.filter((patch) => isOnBoard({ width, height }, patch));
  return { ...draft, width, height, clues, patches };
}

/** @param {Draft} draft @param {Patch[]} gone */
function without(draft, gone) {
  /** @param {Clue} clue */
  const stays = (clue) => !gone.some((patch) => holds(patch, clue.row, clue.col));
  return {
    ...draft,
    clues: draft.clues.filter(stays),
    patches: draft.patches.filter((patch) => !gone.includes(patch)),
  };
}
