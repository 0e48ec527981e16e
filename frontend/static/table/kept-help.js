// The answers of hint/, check/ and solution/, from the walk that the device keeps. Each is null for a board with none.

/** @import {Work} from "../game/moves.js" */
import { decode } from "../game/code.js";
import { checkByWalk, hintByWalk } from "../game/walk.js";
import { readWalk } from "../store/kept.js";

/** @typedef {Work & {code: string}} Asked */

/** @param {Asked} work */
export async function hint(work) {
  const walk = await readWalk(work.code);
  return walk && hintByWalk(decode(work.code), walk, work);
}

/** @param {Asked} work */
export async function check(work) {
  const walk = await readWalk(work.code);
  return walk && checkByWalk(decode(work.code), walk, work);
}

/** @param {string} code */
export async function solution(code) {
  const walk = await readWalk(code);
  return walk && { patches: walk.legs.map(({ patch }) => patch), steps: walk.legs.flatMap(({ steps }) => steps) };
}
