// The moves on a race's current board. They stay on the device, in the player's space, until the race is over.

/** @import {Schemas} from "../api.js" */
/** @import {Move} from "../game/moves.js" */
/** @import {Save} from "../game/saves.js" */
import { isSave } from "../game/checks.js";
import { decode } from "../game/code.js";
import { replay } from "../game/moves.js";
import { latestTime, newSave } from "../game/saves.js";
import { now, space } from "../store/account.js";
import { keep } from "../store/journal.js";
import { recallOwn, rememberOwn, valuesOf } from "../store/personal.js";
import { savesReady } from "../store/spaces.js";

/** No race lasts over an hour. */
const SURELY_OVER = 61 * 60_000;

/** @typedef {{number: number, board: Schemas["Board"]}} Dealt */

/** @param {string} code The race's. @param {Dealt} dealt @param {Move[]} moves @param {number} elapsed On this board. */
export function rememberWork(code, { number, board }, moves, elapsed) {
  if ((workIn(code)?.number ?? 0) > number) return; // Another tab has gone on to the next board.
  const origin = { code: board.code, mode: "link", difficulty: board.difficulty };
  rememberOwn(nameOf(code), { number, save: { ...newSave(origin, moves[0].at), logs: [{ moves, elapsed }] } });
}

/** @param {string} code @param {Dealt} dealt */
export function recallWork(code, { board }) {
  const save = workIn(code)?.save;
  return save?.code === board.code ? save.logs[0].moves : null;
}

/**
 * Turn the work on a board that did not count into an ordinary save. True if it was solved, and so came too late.
 * @param {string} code @param {number} solved By the server's record.
 */
export function settleWork(code, solved) {
  const work = workIn(code);
  const unsettled = work && work.number > solved ? work.save : null;
  if (unsettled) keep(unsettled);
  rememberOwn(nameOf(code), null);
  return Boolean(unsettled && replay(decode(unsettled.code), unsettled.logs[0].moves).solved);
}

/** The same for races whose end this device never saw. A solved board there may have counted, so it is no save. */
export async function settleOldWork() {
  await savesReady();
  for (const name of valuesOf(space())) {
    const code = name.split(nameOf(""))[1];
    const save = code && workIn(code)?.save;
    if (!save || now() - latestTime(save.logs[0]) < SURELY_OVER) continue;
    if (!replay(decode(save.code), save.logs[0].moves).solved) await keep(save);
    rememberOwn(nameOf(code), null);
  }
}

/** @param {string} code */
function workIn(code) {
  const work = recallOwn(nameOf(code), /** @type {{number: number, save: Save}} */ ({}));
  return isSave(work.save) ? work : null;
}

/** @param {string} code */
function nameOf(code) {
  return /** @type {const} */ (`race-board-${code}`);
}
