// What a guest has in this browser.

import { readVersions } from "../create/own-boards.js";
import { GAMES } from "../game/games.js";
import { countStreak } from "../game/streaks.js";
import { creditsIn, newestDay } from "./account.js";
import { catchUp, readShelf } from "./database.js";
import { recall } from "./local.js";
import { valuesOf } from "./personal.js";

/** @param {string} owner Their space. */
export async function guestProgress(owner) {
  await catchUp(owner);
  const results = await readShelf(owner, "all");
  const streaks = GAMES.map((game) => {
    const days = results.flatMap(({ daily, solve }) => (daily?.game === game && solve?.onTime ? [daily.day] : []));
    return countStreak(days, [], creditsIn(game).forgiven, newestDay()).current;
  });
  /** @type {{clues?: unknown[]}[]} */
  const draft = recall(`own:${owner}:draft`, []);
  return {
    boards: results.filter(({ started, solve }) => started || solve).length,
    streak: Math.max(...streaks),
    made:
      readVersions(owner).filter(({ state }) => state !== "deleted").length || Number(!!draft.at(-1)?.clues?.length),
    practised: valuesOf(owner).some((name) => /:practice-\w+-/.test(name)),
  };
}
