// A daily's share of the win sheet: the streak, the week, and when the next one comes.

import { linkToSave } from "../dailies/today.js";
import { byId, make, withBold } from "../dom.js";
/** @import {Solve} from "../game/results.js" */
/** @import {DailyRecord} from "../pages/parts/week.js" */
import { traitsOf } from "../game/games.js";
import { dailyOf } from "../game/saves.js";
import { addDays, DAYS_PER_FREEZE, isMilestone, MAX_FREEZES } from "../game/streaks.js";
import { dailyPath } from "../pages/parts/dailies.js";
import { isPlayed, nameBrought, week } from "../pages/parts/week.js";
import { onSolved } from "../pages/solving/solved.js";
import { newestDay, today } from "../store/account.js";
import { formatMoment, t, tn } from "../words.js";

let ticker = 0;

export function showStreakOnSolve() {
  onSolved(({ context, solve, records, isReplay }) => {
    const daily = dailyOf(context);
    if (daily) showWeek(daily.day, solve, records, isReplay);
  });
}

/** @param {string} day @param {Solve} solve @param {DailyRecord[]} records This game's first. @param {boolean} isReplay */
function showWeek(day, solve, [record, other], isReplay) {
  const { current, freezes } = record.streak;
  const newest = newestDay();
  const isLatest =
    day === newest ? !record.savable : day === addDays(newest, -1) && !record.days.get(newest)?.solve?.onTime;
  const isNews = solve.onTime && isLatest && !isReplay;
  const isCheered = isNews && isMilestone(current);
  const freeze =
    freezes < MAX_FREEZES
      ? t("You earned a freeze. It covers one missed day.")
      : t("You hold two freezes. Each covers one missed day.");
  const figure = isCheered
    ? tn("Milestone! <b>{count}</b> day in a row", "Milestone! <b>{count}</b> days in a row", current)
    : tn("<b>{count}</b> day streak", "<b>{count}</b> day streak", current);
  const words = solve.onTime ? withBold(figure) : t("It had closed, so it does not extend your streak.");
  byId("win-panel").replaceChildren(
    make("p", { class: isCheered && "cheer" }, solve.revealed ? t("It does not extend your streak.") : words),
    ...(solve.onTime && record.brought ? [make("p", {}, `+ ${nameBrought(record.brought)}`)] : []),
    ...(isNews && current % DAYS_PER_FREEZE === 0 && freezes ? [make("p", { class: "soft" }, freeze)] : []),
    make("div", { class: "week" }, ...week(day, record)),
  );

  const [note, button] = [byId("win-note"), byId("win-next", HTMLAnchorElement)];
  const tick = () => {
    const next = whatIsNext(record, other);
    const time = formatMoment(Date.parse(addDays(newestDay(), 1)));
    note.textContent = next ? "" : t("New board at {time}", { time });
    if (next) Object.assign(button, { href: next.getAttribute("href"), textContent: next.textContent });
  };
  tick();
  clearInterval(ticker);
  ticker = window.setInterval(tick, 1000);
}

/** @param {DailyRecord} record @param {DailyRecord} other */
function whatIsNext(record, other) {
  if (record.savable && record.savable < today()) return linkToSave(record.game, record.savable);
  if (!isPlayed(today(), record))
    return make("a", { href: dailyPath(record.game, today()) }, t("Today’s daily is out. Play it"));
  if (!isPlayed(today(), other)) {
    const words = traitsOf(other.game).playToday();
    return make("a", { href: dailyPath(other.game) }, words);
  }
  if (!isPlayed(newestDay(), record))
    return make("a", { href: dailyPath(record.game, newestDay()) }, t("Tomorrow’s board is out already"));
  return null;
}
