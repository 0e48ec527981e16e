// A week of dailies, and what became of each day.

/** @import {dailyRecord} from "../../store/progress.js" */
import { make } from "../../dom.js";
import { addDays, weekday } from "../../game/streaks.js";
import { creditsIn, newestDay } from "../../store/account.js";
import { t, tn, weekdays } from "../../words.js";
import { dailyPath } from "./dailies.js";

/** @typedef {Awaited<ReturnType<typeof dailyRecord>>} DailyRecord */

/** @param {string} day @param {DailyRecord} record */
export function dayState(day, { game, days, first, streak }) {
  const { credited, forgiven } = creditsIn(game);
  const result = days.get(day);
  if (result?.solve?.onTime) return { name: "solved", words: t("solved") };
  if (credited.includes(day)) return { name: "solved", words: t("credited") };
  if (streak.frozen.includes(day)) return { name: "frozen", words: t("covered by a freeze") };
  if (result?.solve?.revealed) return { name: "late", words: t("solved after seeing the solution") };
  if (result?.solve) return { name: "late", words: t("solved late") };
  if (forgiven.includes(day)) return { name: "frozen", words: t("forgiven for everyone") };
  if (result?.started) return { name: "started", words: t("started") };
  // Nobody misses a day before their first.
  if (first < day && day < addDays(newestDay(), -1)) return { name: "missed", words: t("missed") };
  return { name: "open", words: t("not played yet") };
}

/** A streak from elsewhere. @param {number} days */
export function nameBrought(days) {
  return tn("{count} day brought along", "{count} days brought along", days);
}

/** Whether a day's daily is solved, or given up. @param {string} day @param {DailyRecord} record */
export function isPlayed(day, { days }) {
  return Boolean(days.get(day)?.solve || days.get(day)?.over);
}

/** The days of one daily's week. The others that are out are links. @param {string} shown @param {DailyRecord} record */
export function week(shown, record, launch = shown) {
  return weekdays().map(({ name, letter }, index) => {
    const day = addDays(shown, index - weekday(shown));
    const state = dayState(day, record);
    const isLink = day !== shown && launch <= day && day <= newestDay();
    const attributes = {
      class: `day ${state.name}`,
      "aria-label": t("{weekday}: {result}", { weekday: name, result: state.words }),
      "aria-current": day === shown && "date",
      ...(isLink ? { href: dailyPath(record.game, day) } : { role: "img" }),
    };
    return make(isLink ? "a" : "span", attributes, letter);
  });
}
