// A month of dailies, with the player's result on each day.

/** @import {dailyRecord} from "../../store/progress.js" */
import { aloud, make } from "../../dom.js";
import { addDays, weekday } from "../../game/streaks.js";
import { clockTime, nameDay } from "../../game/words.js";
import { today } from "../../store/account.js";

/**
 * @typedef {Awaited<ReturnType<typeof dailyRecord>>} DailyRecord
 * @typedef {{credited: string[], forgiven: string[]}} Credits
 */

/** @param {string} day @param {DailyRecord} record @param {Credits} credits */
export function dayState(day, { days, streak }, credits) {
  const result = days.get(day);
  if (result?.solve?.onTime) return { name: "solved", words: "solved" };
  if (credits.credited.includes(day)) return { name: "solved", words: "credited" };
  if (streak.frozen.includes(day)) return { name: "frozen", words: "covered by a freeze" };
  if (result?.solve) return { name: "late", words: "solved late" };
  if (credits.forgiven.includes(day)) return { name: "frozen", words: "forgiven for everyone" };
  if (result?.started) return { name: "started", words: "started" };
  // Nobody misses a day before their first.
  const isMissed = day < today() && [...days].some(([earlier, { solve }]) => earlier < day && solve?.onTime);
  return isMissed ? { name: "missed", words: "missed" } : { name: "open", words: "not played yet" };
}

/** The first days of the months from one day's to another's, latest first. @param {string} from @param {string} to */
export function monthsBetween(from, to) {
  const months = [];
  for (let day = to; day >= from; day = addDays(`${day.slice(0, 8)}01`, -1)) months.push(`${day.slice(0, 8)}01`);
  return months;
}

/** @param {string} first @param {{launch: string, last: string}} released @param {DailyRecord} record @param {Credits} credits */
export function month(first, { launch, last }, record, credits) {
  /** @type {HTMLElement[]} */
  const cells = [..."MTWTFSS"].map((letter) => make("span", { class: "weekday", "aria-hidden": "true" }, letter));
  for (let day = first; day.slice(0, 7) === first.slice(0, 7); day = addDays(day, 1)) {
    const number = String(Number(day.slice(8)));
    const style = `grid-column:${weekday(day) + 1}`;
    if (day < launch || day > last) {
      cells.push(make("span", { class: "day none", style, "aria-hidden": "true" }, number));
      continue;
    }
    const { name, words } = dayState(day, record, credits);
    const solve = record.days.get(day)?.solve;
    const time = solve ? [" ", make("small", {}, clockTime(solve.elapsed))] : [];
    const rest = aloud(`${nameDay(day, { month: "long" })}, ${words}`);
    const attributes = { class: `day ${name}`, style, href: `/daily/${day}/`, "aria-current": day === last && "date" };
    cells.push(make("a", attributes, number, rest, ...time));
  }
  const title = make("h2", {}, nameDay(first, { month: "long", year: "numeric" }));
  return make("section", { class: "month" }, title, make("div", { class: "days" }, ...cells));
}
