// The week's points, and the winners of past weeks.

/** @import {Schemas} from "../api.js" */
import { asApiError, get } from "../api.js";
import { button, byId, make } from "../dom.js";
import { addDays, closeOf, weekday } from "../game/streaks.js";
import { avatar, hueOf, labelOf, named, withNames } from "../pages/parts/people.js";
import { redraw } from "../pages/parts/redraw.js";
import { turns } from "../pages/parts/refreshing.js";
import { copy } from "../pages/parts/sharing.js";
import { formatNumber, momentOf, t, tn } from "../words.js";
import { nameWeek, weekText } from "./copies.js";
import { ownDayQuery } from "./own-day.js";
import { canOpen, personOf } from "./rows.js";

/** @typedef {Schemas["WeekRow"]} Row */
/** @typedef {(row: Row) => unknown} Open */

const IN_SUMMARY = 3;
const WINNERS_NAMED = 5;
const begin = turns();
/** What the list of past weeks shows. */
let past = { game: "", newest: "" };

/**
 * @param {Schemas["GroupTables"]} tables @param {string} today
 * @param {Open | null} open With none, it is a summary: the top, and the player.
 */
export function drawWeek({ week, monday, provisional }, today, open) {
  const isOver = addDays(monday, 7) <= today;
  byId("week-title").textContent = isOver ? nameWeek({ monday, provisional }) : t("This week");
  const final = provisional ? t("It is final on {weekday}, {time}.", momentOf(closeOf(addDays(monday, 6)))) : "";
  const left = tn("{count} day to go.", "{count} days to go.", 6 - weekday(today));
  const ending = weekday(today) === 6 ? t("Today is the last day.") : left;
  byId("week-news").replaceChildren(isOver ? final : withNames([newsOf(week), ending].filter(Boolean).join(" ")));
  const rows = open ? week : week.filter((row, place) => place < IN_SUMMARY || row.is_you);
  redraw(byId("week"), [rows, !open], () => rows.map((row) => bar(row, week[0].points, open)));
}

export function forgetPastWeeks() {
  past = { game: "", newest: "" };
}

/** Pages that were opened stay, unless the newest has changed. @param {Schemas["GroupTables"]} tables @param {Open} open */
export async function loadPastWeeks(tables, open) {
  const { id: groupId, game } = tables;
  /** @type {Schemas["PastWeek"][]} */
  const weeks = [];
  const [holder, isLatest] = [byId("past"), begin()];
  const note = (/** @type {string} */ text) => make("p", { class: "soft" }, text);
  let isLoading = false;
  /** @param {string} [date] */
  const load = async (date) => {
    if (isLoading) return;
    isLoading = true;
    const foot = [];
    try {
      const query = { game, ...(date ? { date } : ownDayQuery()) };
      const page = await get("groups/{group_id}/weeks/", { parts: { group_id: groupId }, query });
      if (!date && (!isLatest() || past.newest === JSON.stringify(page))) return;
      if (!date) past = mine = { game, newest: JSON.stringify(page) };
      const { weeks: more, earlier } = page;
      weeks.push(...more);
      if (weeks.length) {
        const text = weekText(tables, weeks[0], weeks[0].winners);
        const copying = button(t("Copy the latest result"), () => copy(text, copying), { class: "link copying" });
        foot.push(copying);
      }
      if (earlier) foot.push(button(t("Earlier weeks"), () => load(earlier)));
      else if (!weeks.length) foot.push(note(t("No week has been won yet. Each ends with Sunday’s daily.")));
    } catch (error) {
      if (!date && past.newest) return;
      foot.push(
        note(asApiError(error).message),
        button(t("Try again"), () => load(date)),
      );
    } finally {
      isLoading = false;
    }
    const list = make("ol", { class: "winners" }, ...weeks.map((week) => pastWeek(week, open)));
    if (past === mine) holder.replaceChildren(list, ...foot);
  };
  if (past.game !== game) {
    past = { game, newest: "" };
    holder.replaceChildren(note(t("Loading…")));
  }
  let mine = past;
  await load();
}

/** @param {Row[]} week Best first. */
function newsOf(week) {
  const own = week.find((row) => row.is_you);
  const rival = week.find((row) => !row.is_you);
  if (!week[0]?.points) return t("Nobody has a point yet.");
  if (!own || !rival) return "";
  const [lead, other] = [own.points - rival.points, { name: named(rival.nickname ?? "?") }];
  if (lead > 0) return tn("You lead {name} by {count} point.", "You lead {name} by {count} points.", lead, other);
  if (lead < 0) return tn("{name} leads you by {count} point.", "{name} leads you by {count} points.", -lead, other);
  return t("You share the lead with {name}.", other);
}

/** @param {Row} row @param {number} most @param {Open | null} open */
function bar(row, most, open) {
  const person = personOf(row);
  const isPressed = open && canOpen(row);
  const length = make("i", { style: `--share:${row.points / (most || 1)}` });
  const line = make(
    isPressed ? "button" : "div",
    { class: `person ${hueOf(person)}` },
    ...(open ? [make("span", { class: "rank" }, String(row.rank ?? "")), avatar(person)] : []),
    make("span", { class: "who" }, make("span", {}, labelOf(person))),
    make("span", { class: "track" }, length, make("b", {}, formatNumber(row.points))),
  );
  if (isPressed) line.addEventListener("click", () => open(row));
  return make("li", { class: !open && "brief" }, line);
}

/** @param {Schemas["PastWeek"]} week @param {Open} open */
function pastWeek(week, open) {
  const { points, winners } = week;
  const people = winners.slice(0, WINNERS_NAMED).map(personOf);
  const more = winners.length - people.length;
  const names = people.map((person, place) => {
    if (!winners[place].former_id) return labelOf(person);
    const name = button("", () => open(winners[place]), { class: "link" });
    name.append(labelOf(person));
    return name;
  });
  const labels = [...names, ...(more ? [tn("{count} other", "{count} others", more)] : [])];
  return make(
    "li",
    {},
    make("span", { class: "avatars" }, ...people.slice(0, 2).map(avatar)),
    make(
      "div",
      {},
      make("span", {}, ...labels.flatMap((label, place) => (place ? [" · ", label] : [label]))),
      make("small", {}, nameWeek(week)),
    ),
    make("b", {}, tn("{count} point", "{count} points", points)),
  );
}
