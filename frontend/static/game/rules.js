// The rules, and the geometry that they need. puzzles/engine/rules.py is the twin.

/** @import {Board, Cell, Patch, Shape} from "./code.js" */
/** @typedef {"no_clue" | "several_clues" | "wrong_shape" | "wrong_area"} Rule */

/** @param {Cell} from @param {Cell} to @returns {Patch} */
export function between([r1, c1], [r2, c2]) {
  return [Math.min(r1, r2), Math.min(c1, c2), Math.abs(r1 - r2) + 1, Math.abs(c1 - c2) + 1];
}

/** @param {Patch} patch @param {number} row @param {number} col */
export function holds([top, left, height, width], row, col) {
  return row >= top && row < top + height && col >= left && col < left + width;
}

/** @param {Patch} a @param {Patch} b */
export function overlap(a, b) {
  return a[0] < b[0] + b[2] && b[0] < a[0] + a[2] && a[1] < b[1] + b[3] && b[1] < a[1] + a[3];
}

/** The least rectangle that holds them all. @param {Patch[]} patches @returns {Patch} */
export function around(patches) {
  const [top, left] = [0, 1].map((axis) => Math.min(...patches.map((patch) => patch[axis])));
  const [bottom, right] = [0, 1].map((axis) => Math.max(...patches.map((patch) => patch[axis] + patch[axis + 2])));
  return [top, left, bottom - top, right - left];
}

/** @param {Patch} patch @returns {Cell[]} */
export function cellsOf([top, left, height, width]) {
  return Array.from({ length: height * width }, (_, n) => [top + Math.floor(n / width), left + (n % width)]);
}

/** @param {{width: number, height: number}} board @param {Patch} patch */
export function isOnBoard(board, [row, col, height, width]) {
  return row >= 0 && col >= 0 && height > 0 && width > 0 && row + height <= board.height && col + width <= board.width;
}

/** @param {number} height @param {number} width @returns {Shape} */
export function shapeOf(height, width) {
  return height === width ? "square" : width > height ? "wide" : "tall";
}

/** The indexes of the clues inside a patch. @param {Board} board @param {Patch} patch */
export function cluesIn(board, patch) {
  /** @type {number[]} */
  const inside = [];
  // Each drawing asks this of every patch, so it makes no list for each clue.
  for (let index = 0; index < board.clues.length; index++)
    if (holds(patch, board.clues[index].row, board.clues[index].col)) inside.push(index);
  return inside;
}

/** @param {Board} board @param {Patch} patch @returns {Rule | null} */
export function brokenRule(board, patch) {
  const inside = cluesIn(board, patch);
  if (inside.length !== 1) return inside.length ? "several_clues" : "no_clue";
  const { shape, area } = board.clues[inside[0]];
  if (shape !== "freeform" && shape !== shapeOf(patch[2], patch[3])) return "wrong_shape";
  return area && area !== patch[2] * patch[3] ? "wrong_area" : null;
}

/** Whether a rectangle around one clue is no patch of it, but lies inside one. @param {Board} board @param {Patch} patch */
export function isTooSmall(board, patch) {
  const rule = brokenRule(board, patch);
  if (rule !== "wrong_area" && rule !== "wrong_shape") return false;
  const { shape, area } = board.clues[cluesIn(board, patch)[0]];
  const [top, left, height, width] = patch;
  // With no number, every patch that holds it also holds one of the least size that has the shape.
  const side = Math.max(height, width) + (shape === "square" ? 0 : 1);
  const sizes = area
    ? Array.from({ length: board.height }, (_, n) => [n + 1, area / (n + 1)])
    : [[shape === "wide" ? height : side, shape === "tall" ? width : side]];
  return sizes.some(([h, w]) => {
    if (h < height || w < width || !Number.isInteger(w) || w > board.width) return false;
    return cellsOf([top + height - h, left + width - w, h - height + 1, w - width + 1]).some(
      ([row, col]) => isOnBoard(board, [row, col, h, w]) && !brokenRule(board, [row, col, h, w]),
    );
  });
}

/** @param {Board} board @param {Patch[]} patches */
export function isSolution(board, patches) {
  const cells = board.width * board.height;
  if (patches.reduce((sum, patch) => sum + patch[2] * patch[3], 0) !== cells) return false;
  if (patches.some((patch) => !isOnBoard(board, patch) || brokenRule(board, patch))) return false;
  return new Set(patches.flatMap(cellsOf).map(String)).size === cells;
}
