// A month of dailies, with the player's result on each day.

/** @import {DailyRecord} from "../pages/parts/week.js" */
import { aloud, make } from "../dom.js";
import { timeThatCounts } from "../game/results.js";
import { addDays, weekday } from "../game/streaks.js";
import { dailyPath } from "../pages/parts/dailies.js";
import { dayState } from "../pages/parts/week.js";
import { today } from "../store/account.js";
import { formatDay, formatTime, t, weekdays } from "../words.js";

/** The first days of the months from one day's to another's, latest first. @param {string} from @param {string} to */
export function monthsBetween(from, to) {
  const months = [];
  for (let day = to; day >= from; day = addDays(`${day.slice(0, 8)}01`, -1)) months.push(`${day.slice(0, 8)}01`);
  return months;
}

/** @param {string} first @param {{launch: string, last: string}} released @param {DailyRecord} record */
export function month(first, { launch, last }, record) {
  /** @type {HTMLElement[]} */
  const cells = weekdays().map(({ letter }) => make("span", { class: "weekday", "aria-hidden": "true" }, letter));
  const monthName = formatDay(first, { month: "long" });
  for (let day = first; day.slice(0, 7) === first.slice(0, 7); day = addDays(day, 1)) {
    const number = String(Number(day.slice(8)));
    const style = `grid-column:${weekday(day) + 1}`;
    if (day < launch || day > last) {
      cells.push(make("span", { class: "day none", style, "aria-hidden": "true" }, number));
      continue;
    }
    const { name, words } = dayState(day, record);
    const elapsed = timeThatCounts(record.days.get(day));
    const time = elapsed === null ? [] : [" ", make("small", {}, formatTime(elapsed))];
    const rest = aloud(t("{month}, {result}", { month: monthName, result: words }));
    const href = dailyPath(record.game, day);
    cells.push(
      make(
        "a",
        { class: `day ${name}`, style, href, "aria-current": day === [today(), last].sort()[0] && "date" },
        number,
        rest,
        ...time,
      ),
    );
  }
  const title = make("h2", {}, formatDay(first, { month: "long", year: "numeric" }));
  return make("section", { class: "month" }, title, make("div", { class: "days" }, ...cells));
}
