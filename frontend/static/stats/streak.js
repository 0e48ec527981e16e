// One game's streak: its last three weeks, and its calendar.

import { month, monthsBetween } from "../dailies/calendar.js";
import { linkToSave } from "../dailies/today.js";
import { byId, enable, make, readJson } from "../dom.js";
import { addDays, closeOf } from "../game/streaks.js";
import { dayState } from "../pages/parts/week.js";
import { newestDay, today } from "../store/account.js";
import { dailyRecord } from "../store/progress.js";
import { showBrought } from "../streaks/brought.js";
import { momentOf, t, tn } from "../words.js";

const DAYS = 21;

/** @param {string} game */
export async function drawStreak(game, monthsBack = 0) {
  const record = await dailyRecord(game);
  const { current, best, freezes } = record.streak;
  byId("current").textContent = current ? tn("{count}-day streak", "{count}-day streak", current) : t("No streak yet");
  const spare = freezes ? [tn("{count} freeze", "{count} freezes", freezes)] : [];
  byId("best").textContent = best ? [t("Best {days}", { days: best }), ...spare].join(" · ") : "";
  const days = Array.from({ length: DAYS }, (_, n) => dayState(addDays(today(), n + 1 - DAYS), record));
  byId("strip").replaceChildren(...days.map(({ name }) => make("i", { "data-state": name })));
  byId("savable").hidden = !record.savable;
  if (record.savable) {
    const until = t("Counts until {weekday}, {time}", momentOf(closeOf(record.savable)));
    byId("savable").replaceChildren(linkToSave(game, record.savable), make("div", {}, until));
  }
  showBrought(record);
  /** @type {{launches: Record<string, string>, last: string}} */
  const site = readJson();
  const released = { launch: site.launches[game], last: [newestDay(), site.last].sort()[1] };
  const months = monthsBetween(released.launch, released.last);
  byId("month").replaceChildren(...(months[monthsBack] ? [month(months[monthsBack], released, record)] : []));
  enable(byId("earlier"), monthsBack < months.length - 1);
  enable(byId("later"), monthsBack > 0);
}
