// A player's groups on a daily's page: who has played, under the cover, and their place, in the win sheet.
// The sheet's table is drawn ahead of the win and keeps its height, so nothing moves when the place arrives.

/** @import {Game} from "../game/game.js" */
/** @import {Daily} from "../game/saves.js" */
/** @import {Glance} from "./cards.js" */
import { get, orNull } from "../api.js";
import { byId, make } from "../dom.js";
import { nameTag, resultRow } from "../pages/parts/people.js";
import { redraw } from "../pages/parts/redraw.js";
import { keepLoading, turns } from "../pages/parts/refreshing.js";
import { onSolved } from "../pages/solving/solved.js";
import { today } from "../store/account.js";
import { sync } from "../store/sync.js";
import { loadStyles } from "../styles.js";
import { t, tn } from "../words.js";
import { dailyCard, groupPath } from "./cards.js";
import { lastVisitedFirst } from "./memory.js";
import { dayRow } from "./rows.js";

const ROWS = 3;

/** @param {Daily} daily @param {Game} game */
export function showGroups(daily, game) {
  /** @type {Glance[] | undefined} */
  let groups;
  const cards = make("ul", { class: "group-cards", "aria-label": t("Your groups") });
  const begin = turns();
  /** @param {Glance} group */
  const pathOf = ({ id }) => groupPath(id, { game: daily.game, date: daily.day === today() ? "" : daily.day });

  const draw = () => {
    const shown = groups ?? [];
    redraw(cards, shown, () => shown.map((group) => dailyCard(group, pathOf(group))));
    if (shown.length && !cards.isConnected) document.querySelector(".cover-below")?.append(cards);
    const group = shown.find(({ members }) => members > 1);
    byId("win").classList.toggle("has-group", Boolean(group));
    redraw(byId("win-group"), [group, sync.state], () => (group ? sheetTable(group, pathOf(group)) : []));
  };
  const load = async () => {
    // During a solve nothing of this shows, and most players have no group.
    const isShown = game.position.over || byId("table").dataset.cover === "start";
    if (groups && !(groups.length && isShown)) return;
    const isLatest = begin();
    const reply = await orNull(get("groups/", { query: { game: daily.game, date: daily.day } }));
    if (!reply) return;
    const isStyled = !reply.groups.length || (await loadStyles("groups/daily.css"));
    if (isStyled && isLatest()) {
      groups = lastVisitedFirst(reply.groups);
      draw();
    }
  };
  sync.addEventListener("state", draw);
  onSolved(() => sync.state === "saving" || load()); // Otherwise it loads once the solve has gone up.
  keepLoading(load);
}

/** The player between their neighbours. Only the server gives a place, so they have none until it has the solve. @param {Glance} group @param {string} href */
function sheetTable({ name, nickname, members, day }, href) {
  const own = day.findIndex((row) => row.is_you);
  const first = Math.max(0, Math.min(own - 1, day.length - ROWS));
  const rows = day.slice(first, first + (own < 0 ? ROWS - 1 : ROWS)).map((row) => dayRow(row));
  const isOnItsWay = sync.state === "saving" || sync.state === "saved";
  const remark = isOnItsWay ? t("no place yet") : t("not sent yet");
  if (own < 0) rows.push(resultRow({ nickname, you: true }, { remark }));
  const spare = Math.min(ROWS, members) - rows.length;
  const waiting = tn("{count} more has yet to play", "{count} more have yet to play", members - rows.length);
  if (spare) rows.push(make("li", { class: "spare", style: `--spare:${spare}` }, waiting));
  return [make("a", { href }, nameTag(name)), make("ol", { class: "people" }, ...rows)];
}
