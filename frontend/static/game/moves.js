// A log of moves, and the position that it leads to. play/saves/moves.py is the twin.

/** @import {Board, Patch} from "./code.js" */
import { isSolution } from "./rules.js";

/**
 * @typedef {[row: number, col: number, clue: number]} Mark
 * @typedef {{add?: Patch[], remove?: Patch[], mark?: Mark[], unmark?: Mark[]}} Effects
 * @typedef {Effects & {do: string, at: number}} Move
 * @typedef {{patches: Patch[], marks: Mark[]}} Work
 * @typedef {Work & {hints: number, revealedAt: number | null, solved: boolean, over: boolean,
 *   canUndo: boolean, canRedo: boolean}} Position
 */

export const KINDS = ["place", "remove", "mark", "clear", "undo", "redo", "hint", "check", "reveal", "resume"];
export const EFFECTS = /** @type {const} */ (["add", "remove", "mark", "unmark"]);

/** The moves that changed the board and still stand, and those that Redo would bring back. @param {Move[]} moves */
export function movesInEffect(moves) {
  /** @type {Move[]} */
  const done = [];
  /** @type {Move[]} */
  let undone = [];
  for (const move of moves) {
    if (move.do === "undo") undone.push(...done.splice(-1));
    else if (move.do === "redo") done.push(...undone.splice(-1));
    else if (EFFECTS.some((effect) => move[effect]?.length)) {
      done.push(move);
      undone = [];
    }
  }
  return { done, undone };
}

/** @param {Board} board @param {Move[]} moves @returns {Position} */
export function replay(board, moves) {
  const { done, undone } = movesInEffect(moves);
  /** @type {Map<string, Patch>} */
  const placed = new Map();
  /** @type {Map<string, Mark>} */
  const marked = new Map();
  for (const move of done) {
    for (const patch of move.remove ?? []) placed.delete(String(patch));
    for (const patch of move.add ?? []) placed.set(String(patch), patch);
    for (const [row, col] of move.unmark ?? []) marked.delete(`${row},${col}`);
    for (const mark of move.mark ?? []) marked.set(`${mark[0]},${mark[1]}`, mark);
  }
  const patches = [...placed.values()];
  const revealedAt = moves.find((move) => move.do === "reveal")?.at ?? null;
  const solved = revealedAt === null && isSolution(board, patches);
  const over = solved || revealedAt !== null;
  return {
    patches,
    marks: [...marked.values()],
    hints: moves.filter((move) => move.do === "hint").length,
    revealedAt,
    solved,
    over,
    canUndo: !over && done.length > 0,
    canRedo: !over && undone.length > 0,
  };
}
