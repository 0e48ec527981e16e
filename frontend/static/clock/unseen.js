// The run whose result the player has yet to see, and the work on its last board. Both outlast the page.

/** @import {Game} from "../game/game.js" */
/** @import {Run} from "./clock.js" */
import { isSave } from "../game/checks.js";
import { newSave } from "../game/saves.js";
import { now } from "../store/account.js";
import { keep } from "../store/journal.js";
import { recallOwn, rememberOwn } from "../store/personal.js";

/** @returns {{id?: string, best?: number}} `best` is the score that the run had to beat. */
export function unseenRun() {
  return recallOwn("run", {});
}

/** @param {Run} run @param {number | undefined} best */
export function rememberRun({ id }, best) {
  if (unseenRun().id !== id) rememberOwn("run", { id, best });
}

/** A tab in the background may be closed before anyone looks at it. @param {string} id */
export function forgetOnceSeen(id) {
  if (document.hidden) document.addEventListener("visibilitychange", () => forgetOnceSeen(id), { once: true });
  else if (unseenRun().id === id) rememberOwn("run", null);
}

/** @param {Run} run @param {Game["moves"]} moves */
export function rememberMoves(run, moves) {
  rememberOwn("run-board", asSave(run, moves, 0));
}

/** On the board in play. @param {Run} run */
export function recallMoves(run) {
  const save = recallOwn("run-board", {});
  return isSave(save) && save.code === run.board.code ? save.logs[0].moves : [];
}

/** Turn the work on a run's last board into an ordinary save. @param {Run} run @param {Game["moves"]} moves */
export function keepLastBoard(run, moves) {
  if (moves.length) keep(asSave(run, moves, run.spent_ms));
  rememberOwn("run-board", null);
}

/** @param {Run} run @param {Game["moves"]} moves @param {number} elapsed */
function asSave({ board }, moves, elapsed) {
  const origin = { code: board.code, mode: "link", difficulty: board.difficulty };
  return { ...newSave(origin, moves[0]?.at ?? now()), logs: [{ moves, elapsed }] };
}
