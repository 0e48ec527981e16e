// The player's head-to-head record against one member.

import { asApiError, get } from "../api.js";
import { button, byId, make } from "../dom.js";
/** @import {Schemas} from "../api.js" */
import { traitsOf } from "../game/games.js";
import { hueOf, named, nameTag, withNames } from "../pages/parts/people.js";
import { turns } from "../pages/parts/refreshing.js";
import { formatDay, formatNumber, formatTime, t } from "../words.js";
import { noteOn } from "./rows.js";

const RECENT = 5;
const begin = turns();

/** @param {Schemas["GroupTables"]} tables @param {{id: string, nickname: string}} member */
export async function openRecord(tables, member) {
  const [dialog, holder, isLatest] = [byId("member-dialog", HTMLDialogElement), byId("record"), begin()];
  const note = (/** @type {string} */ text) => make("p", { class: "soft" }, text);
  byId("member-title").replaceChildren(withNames(t("You and {name}", { name: named(member.nickname) })));
  holder.replaceChildren(note(t("Loading…")));
  if (!dialog.open) dialog.showModal();
  const asked = { parts: { group_id: tables.id, member_id: member.id }, query: { game: tables.game } };
  try {
    const record = await get("groups/{group_id}/members/{member_id}/", asked);
    const scope = traitsOf(tables.game).sharedDailies();
    if (isLatest()) holder.replaceChildren(...score(record), note(scope), ...meetings(record));
  } catch (error) {
    const again = button(t("Try again"), () => openRecord(tables, member));
    if (isLatest()) holder.replaceChildren(note(asApiError(error).message), again);
  }
}

/** @param {Schemas["HeadToHead"]} record */
function score({ nickname, wins, ties, losses }) {
  const sides = [
    { count: wins, label: t("Won"), hue: hueOf({ nickname, you: true }) },
    { count: ties, label: t("Tied"), hue: null },
    { count: losses, label: t("Lost"), hue: hueOf({ nickname }) },
  ];
  const figures = sides.map(({ count, label }) => make("div", {}, make("b", {}, formatNumber(count)), label));
  const shares = sides
    .filter(({ count }) => count)
    .map(({ count, hue }) => make("i", { class: hue, style: `flex:${count}` }));
  return [make("div", { class: "figures" }, ...figures), make("div", { class: "split" }, ...shares)];
}

/** @param {Schemas["HeadToHead"]} record */
function meetings({ nickname, recent }) {
  /** @param {Schemas["GroupResult"]} result @param {boolean} won */
  const cell = (result, won) =>
    make("td", {}, make(won ? "b" : "span", {}, formatTime(result.elapsed_ms ?? 0)), make("small", {}, noteOn(result)));
  const rows = recent.slice(0, RECENT).map(({ date, outcome, yours, theirs }) => {
    const day = make("th", { scope: "row" }, formatDay(date, { day: "numeric", month: "short" }));
    return make("tr", {}, day, cell(yours, outcome === "win"), cell(theirs, outcome === "loss"));
  });
  const heads = [t("Daily"), t("You"), nameTag(nickname)].map((head) => make("th", { scope: "col" }, head));
  const table = make("table", {}, make("thead", {}, make("tr", {}, ...heads)), make("tbody", {}, ...rows));
  return rows.length ? [table] : [];
}
