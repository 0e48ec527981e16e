// Finds the solve that a review's address names, among the player's own. It only reads.

/** @import {Board} from "../game/code.js" */
/** @import {Log, Save} from "../game/saves.js" */
/** @import {Timed} from "./timed.js" */
import { decode } from "../game/code.js";
import { replay } from "../game/moves.js";
import { roundsOf } from "../store/progress.js";
import { timedSolves } from "./timed.js";

/** @typedef {{board: Board, save: Save, log: Log, series: Timed[]}} Found `series` is its run's or its race's boards. */

/** @param {URLSearchParams} address @returns {Promise<Found | null>} */
export async function findSolve(address) {
  const [code, finished] = [address.get("board"), Number(address.get("at"))];
  if (!code) return null;
  /** @param {Save[]} saves @param {Timed[]} series */
  const among = (saves, series) =>
    saves
      .filter((save) => save.code === code)
      .flatMap((save) => save.logs.map((log) => ({ board: decode(code), save, log, series })))
      .filter(({ board, log }) => log.moves.at(-1)?.at === finished && replay(board, log.moves).solved);
  const timed = [timedSolves("run"), timedSolves("race")].flatMap((series) =>
    among(
      series.map(({ save }) => save),
      series,
    ),
  );
  return timed[0] ?? among(await roundsOf(code), [])[0] ?? null;
}
