// The answers of hint/, check/ and solution/, from the walk that the device keeps. Each is null for a board with none.

/** @import {Work} from "../game/moves.js" */
import { decode } from "../game/code.js";
import { checkByWalk, hintByWalk } from "../game/walk.js";
import { readWalk } from "../store/kept.js";
import { recallOwn } from "../store/personal.js";
import { resultsOn } from "../store/progress.js";

/** @typedef {Work & {code: string}} Asked */

/** @param {Asked} work */
export async function hint(work) {
  const walk = (await homeworkWith(work.code)).some(({ hints }) => !hints) ? null : await readWalk(work.code);
  return walk && hintByWalk(decode(work.code), walk, work);
}

/** @param {Asked} work */
export async function check(work) {
  const walk = await readWalk(work.code);
  return walk && checkByWalk(decode(work.code), walk, work);
}

/** @param {string} code */
export async function solution(code) {
  const walk = (await homeworkWith(code)).length ? null : await readWalk(code);
  return walk && { patches: walk.legs.map(({ patch }) => patch), steps: walk.legs.flatMap(({ steps }) => steps) };
}

/** The assignments in which a pupil has yet to solve this board. The server would withhold its help too. @param {string} code */
async function homeworkWith(code) {
  const { assignments = [] } = /** @type {Partial<import("../api.js").Schemas["Homework"]>} */ (
    recallOwn("homework", {})
  );
  const found = assignments.filter(({ boards }) => boards.some((board) => board.code === code));
  return found.length && (await resultsOn([{ code }])).get(code)?.solve ? [] : found;
}
