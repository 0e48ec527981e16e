// A group's tables as a few lines for its chat.

/** @import {Schemas} from "../api.js" */
import { byId } from "../dom.js";
import { traitsOf } from "../game/games.js";
import { named } from "../pages/parts/people.js";
import { copy } from "../pages/parts/sharing.js";
import { route, unprefixed } from "../routes.js";
import { formatDay, formatTime, t, tn } from "../words.js";
import { noteOn } from "./rows.js";

/** @typedef {Schemas["GroupTables"]} Tables */

const LINES = 10;
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

/** @param {Tables} tables @param {boolean} isToday */
export function offerCopies(tables, isToday) {
  const [day, week] = [byId("copy-day"), byId("copy-week")];
  const played = tables.day.filter(({ status }) => status !== "unplayed");
  day.hidden = !played.length;
  day.dataset.label = isToday ? t("Copy today’s table") : t("Copy this table");
  day.textContent = day.dataset.label;
  const lines = played.map((row) =>
    lineFor(row, [formatTime(row.elapsed_ms ?? 0), noteOn(row)].filter(Boolean).join(" · ")),
  );
  const date = formatDay(tables.date, { weekday: "short", day: "numeric", month: "short" });
  day.onclick = () => copy(textOf(tables, date, lines), day);
  week.hidden = !tables.week[0]?.points;
  week.onclick = () => copy(weekText(tables, tables, tables.week), week);
}

/** @param {Tables} tables @param {{monday: string, provisional: boolean}} week @param {Schemas["WeekRow"][]} rows */
export function weekText(tables, week, rows) {
  const lines = rows
    .filter(({ points }) => points)
    .map((row) => lineFor(row, tn("{count} point", "{count} points", row.points)));
  return textOf(tables, nameWeek(week), lines);
}

/** @param {{monday: string, provisional: boolean}} week */
export function nameWeek({ monday, provisional }) {
  const day = formatDay(monday, { day: "numeric", month: "long", year: "numeric" });
  return provisional ? t("Week of {day}, so far", { day }) : t("Week of {day}", { day });
}

/** @param {Tables} tables @param {string} when @param {string[]} lines */
function textOf({ name, game, invite }, when, lines) {
  const more = lines.length - LINES;
  return [
    [apart(name), traitsOf(game).name(), when].join(" · "),
    ...lines.slice(0, LINES),
    ...(more > 0 ? [tn("{count} other", "{count} others", more)] : []),
    location.origin + unprefixed(route("invitation", { invite })),
  ].join("\n");
}

/** @param {{rank: number | null, nickname: string | null}} row @param {string} result */
function lineFor({ rank, nickname }, result) {
  return `${rank ? `${rank}.` : "–"} ${apart(nickname ?? t("Former member"))} ${result}`;
}

/** Such a name would trade places with the figure after it. @param {string} name */
function apart(name) {
  return RIGHT_TO_LEFT.test(name) ? named(name) : name;
}
