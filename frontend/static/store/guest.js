// What a guest left in this browser. It joins an account only when that account's player says that it is theirs.

import { readVersions } from "../create/own-boards.js";
/** @import {Save} from "../game/saves.js" */
import { GAMES } from "../game/games.js";
import { hasMoves } from "../game/saves.js";
import { countStreak } from "../game/streaks.js";
import { creditsIn, GUEST, now, space, today } from "./account.js";
import { catchUp, deleting, edit, readEntries, readShelf } from "./database.js";
import { readable, upToDate } from "./entries.js";
import { merging } from "./journal.js";
import { recall } from "./local.js";
import { takeValues, valuesOf } from "./personal.js";

export async function guestProgress() {
  await catchUp(GUEST);
  const results = await readShelf(GUEST, "all");
  const streaks = GAMES.map((game) => {
    const days = results.flatMap(({ daily, solve }) => (daily?.game === game && solve?.onTime ? [daily.day] : []));
    return countStreak(days, [], creditsIn(game).forgiven, today()).current;
  });
  /** @type {{clues?: unknown[]}[]} */
  const draft = recall(`own:${GUEST}:draft`, []);
  return {
    boards: results.filter(({ started, solve }) => started || solve).length,
    streak: Math.max(...streaks),
    made:
      readVersions(GUEST).filter(({ state }) => state !== "deleted").length || Number(!!draft.at(-1)?.clues?.length),
    practised: valuesOf(GUEST).some((name) => /:practice-\w+-/.test(name)),
  };
}

/** Resolves to how many played boards joined, or to null if they could not be stored. */
export async function adoptGuest() {
  takeValues(valuesOf(GUEST));
  const entries = readable(upToDate(await readEntries(GUEST)));
  if (!entries.length) return 0;
  // An untouched board can be opened again, except one that Unlimited dealt.
  const joining = entries.map(({ save }) => save).filter((save) => hasMoves(save) || save.mode === "unlimited");
  // One transaction moves them, so they are never in both places or in neither.
  const moved = await edit([...joining.map((save) => merging(space(), asJoining(save))), ...entries.map(deleting)]);
  return moved ? new Set(joining.filter(hasMoves).map((save) => save.code)).size : null;
}

/**
 * The guest may have been someone else. So looking at a board adds no time to the account, and a solution that was
 * shown counts from now on: it takes nothing from a solve that another device has yet to send.
 * @param {Save} save @returns {Save}
 */
function asJoining(save) {
  const joined = now();
  const logs = save.logs.map(({ moves, elapsed }) => ({
    moves: moves.map((move) => (move.do === "reveal" ? { ...move, at: Math.max(move.at, joined) } : move)),
    elapsed: moves.length ? elapsed : 0,
  }));
  return { ...save, logs };
}
