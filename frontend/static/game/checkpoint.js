// A checkpoint is a place in a log of moves. It is kept beside the save, whose format has no room for it.

/** @import {Board} from "./code.js" */
/** @import {Effects, Move, Work} from "./moves.js" */
import { movesInEffect, replay } from "./moves.js";

/**
 * @typedef {object} Checkpoint
 * @property {number} round
 * @property {number} length How many moves came before it.
 * @property {number} at When the last of them was made, which tells this log from another version of the board.
 * @property {number} [discard] How many moves came before the one that went back to it, and its `resume`.
 */

/** @param {number} round @param {Move[]} moves @returns {Checkpoint} */
export function checkpointAfter(round, moves) {
  return { round, length: moves.length, at: moves.at(-1)?.at ?? 0 };
}

/**
 * The board as it stood at a checkpoint, or null if that is not open. Undoing its Discard opens it again.
 * @param {Board} board @param {number} round @param {Move[]} moves @param {Partial<Checkpoint>} checkpoint
 * @returns {Work | null}
 */
export function workAt(board, round, moves, { length, at, discard, ...checkpoint }) {
  const before = moves.slice(0, length);
  if (checkpoint.round !== round || before.length !== length || checkpointAfter(round, before).at !== at) return null;
  const back = moves.slice(discard).find((move) => move.do !== "resume");
  if (discard !== undefined && (!back || movesInEffect(moves).done.includes(back))) return null;
  return replay(board, before);
}

/** What turns one position into another. @param {Work} work @param {Work} target @returns {Required<Effects>} */
export function goingBack(work, target) {
  return {
    add: without(target.patches, work.patches),
    remove: without(work.patches, target.patches),
    mark: without(target.marks, work.marks),
    unmark: without(work.marks, target.marks),
  };
}

/** @template T @param {T[]} items @param {T[]} others */
export function without(items, others) {
  const known = new Set(others.map(String));
  return items.filter((item) => !known.has(String(item)));
}
