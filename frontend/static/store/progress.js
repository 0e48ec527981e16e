// What the player has done, as pages ask for it.

/** @import {Result} from "./results.js" */
import { GAMES } from "../game/games.js";
import { countStreak, dayToSave } from "../game/streaks.js";
import { creditsIn, newestDay, space } from "./account.js";
import { readEntries, readShelf } from "./database.js";
import { readable, upToDate } from "./entries.js";
import { resultsReady, savesReady } from "./spaces.js";

/** Every round of a board, in order. @param {string} code */
export async function roundsOf(code) {
  await savesReady();
  const entries = readable(upToDate(await readEntries(space(), code)));
  return entries.map((entry) => entry.save).sort((a, b) => a.round - b.round);
}

/** The result on each board that has a save. */
export async function allResults() {
  await resultsReady();
  return readShelf(space(), "all");
}

/** The results on some boards, by their codes. @param {{code: string}[]} boards */
export async function resultsOn(boards) {
  const codes = new Set(boards.map(({ code }) => code));
  const results = (await allResults()).filter(({ code }) => codes.has(code));
  return new Map(results.map((result) => [result.code, result]));
}

/** The result on each of one game's dailies by its day, and the streak that they make. @param {string} game */
export async function dailyRecord(game) {
  await resultsReady();
  /** @type {Map<string, Result>} */
  const days = new Map();
  for (const result of await readShelf(space(), "dailies"))
    if (result.daily?.game === game) days.set(result.daily.day, result);
  const onTime = [...days].filter(([, result]) => result.solve?.onTime).map(([day]) => day);
  const { credited, forgiven, brought } = creditsIn(game);
  const streak = countStreak(onTime, credited, forgiven, newestDay());
  const day = dayToSave(onTime, credited, forgiven, newestDay());
  const result = day ? days.get(day) : undefined;
  // A later round with no solve before it follows Show solution.
  const isSpoilt = result && (result.solve || result.over || (await roundsOf(result.code)).length > 1);
  const isUnbroken = brought && streak.began && streak.began <= brought.since;
  return {
    game,
    days,
    first: onTime.sort()[0],
    savable: isSpoilt ? null : day,
    streak,
    brought: isUnbroken ? brought.days : 0,
  };
}

/** The record of the game whose streak is longer today, and Patches if they are level. */
export async function leadingRecord() {
  const records = await Promise.all(GAMES.map((game) => dailyRecord(game)));
  return records.reduce((a, b) => (b.streak.current > a.streak.current ? b : a));
}
