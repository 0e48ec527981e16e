// Which daily Today opens on, and what its cover says of that. The page brings the newest and the one before it.

/** @import {Daily} from "../game/saves.js" */
/** @import {Context} from "../pages/solving/board.js" */
import { byId, make, readJson } from "../dom.js";
import { dailyOf } from "../game/saves.js";
import { addDays, closeOf, weekday } from "../game/streaks.js";
import { dailyPath, fetchDaily } from "../pages/parts/dailies.js";
import { showNotice } from "../pages/shell/notices.js";
import { withProgress } from "../pages/shell.js";
import { newestDay, today } from "../store/account.js";
import { dailyRecord } from "../store/progress.js";
import { formatDay, momentOf, t, weekdays } from "../words.js";
import { turnTo } from "./new-day.js";

/** @typedef {Context & {is_today?: boolean, before?: Context & {long_title: string}}} DailyPage */

/** The page's data, once a kept front page has been brought up to the player's day. @returns {Promise<DailyPage>} */
export async function readPage() {
  const kept = dailyOf(readJson());
  if (
    kept &&
    kept.day < newestDay() &&
    navigator.serviceWorker?.controller &&
    location.pathname === dailyPath(kept.game)
  ) {
    const record = await dailyRecord(kept.game);
    const day = record.savable ?? today();
    if (day > kept.day) await turnTo(day, record);
  }
  return readJson();
}

/** Put the day before in the newest's place, if that is the one to play. @param {DailyPage} page @returns {Promise<DailyPage>} */
export async function chooseDay(page) {
  const [table, newest] = [byId("table"), dailyOf(page)];
  // Offline, a front page stands in for its date's.
  if (newest && location.pathname === dailyPath(newest.game)) {
    // The newest is out, whatever a slow clock says.
    const day = (await dailyRecord(newest.game)).savable ?? today(Date.parse(newest.day));
    if (day === addDays(newest.day, -1) && day >= (page.launch ?? "")) {
      if (page.before) return showBefore(page.before);
      location.replace(dailyPath(newest.game, day));
    }
  }
  delete table.dataset.choosing;
  return page;
}

/** @param {NonNullable<DailyPage["before"]>} before */
function showBefore(before) {
  byId("table").replaceWith(byId("day-before", HTMLTemplateElement).content);
  const { href, textContent } = byId("next", HTMLAnchorElement);
  Object.assign(byId("win-next"), { href, textContent });
  document.title = `${before.long_title} · ${document.body.dataset.site}`;
  return before;
}

/** @param {Daily} shown */
export function explainDay({ game, day }) {
  withProgress(async () => {
    const { savable } = await dailyRecord(game);
    /** @type {(Node | string)[]} */
    const parts = [];
    if (day === savable && day < today()) {
      parts.push(t("This one keeps your streak. It counts until {weekday}, {time}.", momentOf(closeOf(day))), " ");
      parts.push(make("a", { href: dailyPath(game, today()) }, t("Skip to today’s")));
    } else if (day === addDays(newestDay(), -1))
      parts.push(t("Counts until {weekday}, {time}", momentOf(closeOf(day))));
    else if (savable && day === newestDay()) parts.push(linkToSave(game, savable));
    byId("day-note").replaceChildren(...parts);
  });
}

/** @param {string} game @param {string} day */
export function linkToSave(game, day) {
  const words = t("Keep your streak: play {weekday}’s", { weekday: weekdays()[weekday(day)].name });
  return make("a", { href: dailyPath(game, day) }, words);
}

/**
 * A tab left open keeps its board, and offers the next once the player's day has turned and the server has it.
 * @param {Daily} shown @param {string} known The latest day that was theirs to choose as the page opened.
 */
export async function watchForNextDay(shown, known, hasSaid = false) {
  if (today() > known && !document.hidden) {
    const latest = await fetchDaily(shown.game, today() < newestDay() ? today() : "today");
    if (latest && latest.date > known) {
      const href = dailyPath(shown.game, latest.date);
      const link = make("a", { href }, t("Play No. {number}", { number: latest.number }));
      return showNotice("midnight", t("A new daily is out."), link);
    }
    if (!latest && !hasSaid) {
      hasSaid = true;
      const day = formatDay(shown.day, { weekday: "long", day: "numeric", month: "long" });
      showNotice("midnight", t("This is the daily of {day}. Today’s needs a connection.", { day }));
    }
  }
  setTimeout(watchForNextDay, 5000, shown, known, hasSaid);
}
