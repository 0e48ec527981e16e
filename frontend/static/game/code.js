// Boards and their codes. puzzles/engine/code.py is the twin.

/**
 * @typedef {"square" | "wide" | "tall" | "freeform"} Shape
 * @typedef {{row: number, col: number, shape: Shape, area: number | null}} Clue
 * @typedef {{width: number, height: number, clues: Clue[]}} Board
 * @typedef {[row: number, col: number]} Cell
 * @typedef {[row: number, col: number, height: number, width: number]} Patch
 */

export const MAX_SIDE = 64;
/** Past this, links break in too many places, and a board is shared as a file. */
export const LONGEST_LINKED_CODE = 2000;

const GAPS = "abcdefghijklmnopqr";
/** @type {Record<string, Shape>} */
const SHAPES = { s: "square", t: "tall", w: "wide", x: "freeform" };

/** @param {string} code @returns {Board} */
export function decode(code) {
  const match = /^a(\d{1,2})x(\d{1,2})-([a-twx\d]+)$/.exec(code);
  const [width, height] = [Number(match?.[1]), Number(match?.[2])];
  if (!match || width > MAX_SIDE || height > MAX_SIDE) throw new Error("That is not a board code.");
  /** @type {Clue[]} */
  const clues = [];
  let cell = 0;
  for (const [, gap, letter, number, bare] of match[3].matchAll(/([a-r])|([stwx])(\d{0,4})|(\d{1,4})/g)) {
    if (!gap) {
      const area = Number(number || bare) || null;
      clues.push({ row: Math.floor(cell / width), col: cell % width, shape: SHAPES[letter ?? "x"], area });
    }
    cell += gap ? GAPS.indexOf(gap) + 1 : 1;
  }
  const board = { width, height, clues };
  if (!clues.length || cell !== width * height || encode(board) !== code) throw new Error("The code is damaged.");
  return board;
}

/** @param {Board} board */
export function encode({ width, height, clues }) {
  let body = "";
  let cursor = 0;
  for (const { row, col, shape, area } of [...clues].sort((a, b) => a.row - b.row || a.col - b.col)) {
    const gap = row * width + col - cursor;
    const letter = shape !== "freeform" ? shape[0] : area && (gap || !body) ? "" : "x";
    body += spellGap(gap) + letter + (area ?? "");
    cursor += gap + 1;
  }
  return `a${width}x${height}-${body}${spellGap(width * height - cursor)}`;
}

/** A daily or a numbered board has a short address, whatever its code. @param {{code: string, link: string}} board */
export function fitsInLink({ code, link }) {
  return code.length <= LONGEST_LINKED_CODE || !link.includes(code);
}

/** @param {Board} board */
export function isShikaku(board) {
  return board.clues.every((clue) => clue.shape === "freeform" && clue.area);
}

/** @param {Board} board */
export function gameOf(board) {
  return isShikaku(board) ? "shikaku" : "patches";
}

/** @param {number} length */
function spellGap(length) {
  return "r".repeat(Math.floor(length / GAPS.length)) + (GAPS[(length % GAPS.length) - 1] ?? "");
}
