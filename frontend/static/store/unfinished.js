// Which boards are half-finished, and which was played last. Only the saves of unfinished boards are read.

/** @import {Save} from "../game/saves.js" */
/** @import {Result} from "./results.js" */
import { hasMoves, latestTime } from "../game/saves.js";
import { roundsOf } from "./progress.js";

/** @typedef {{result: Result, save: Save, played: number}} Unfinished `save` is the latest round. */

/** The one played last comes first. @param {Result[]} results @returns {Promise<Unfinished[]>} */
export async function unfinishedAmong(results) {
  const found = results
    .filter(({ started, over }) => started && !over)
    .map(async (result) => {
      const save = (await roundsOf(result.code)).at(-1);
      // Play again opens a round, which is untouched until its first move.
      return save && hasMoves(save) ? [{ result, save, played: Math.max(...save.logs.map(latestTime)) }] : [];
    });
  return (await Promise.all(found)).flat().sort((a, b) => b.played - a.played);
}

/** The board of the latest move, finished or not. One that was only opened never counts. @param {Result[]} results */
export async function lastPlayed(results) {
  /** @type {{result: Result, played: number} | undefined} */
  let last = (await unfinishedAmong(results))[0];
  for (const result of results) {
    const played = result.solve?.finished ?? result.opened;
    if ((result.over || result.solve) && played > (last?.played ?? -1)) last = { result, played };
  }
  return last;
}
