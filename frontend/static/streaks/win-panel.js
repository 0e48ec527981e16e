// A daily's share of the win sheet: the streak, the week, and when the next one comes.

import { byId, make, withBold } from "../dom.js";
/** @import {Solve} from "../game/results.js" */
/** @import {DailyRecord} from "../pages/parts/week.js" */
import { traitsOf } from "../game/games.js";
import { dailyOf } from "../game/saves.js";
import { addDays, DAY, DAYS_PER_FREEZE, isMilestone, MAX_FREEZES } from "../game/streaks.js";
import { dailyPath } from "../pages/parts/dailies.js";
import { isPlayed, week } from "../pages/parts/week.js";
import { onSolved } from "../pages/solving/solved.js";
import { now, today } from "../store/account.js";
import { t, tn } from "../words.js";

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
  const isLatest = day === today() || (day === addDays(today(), -1) && !record.days.get(today())?.solve?.onTime);
  const isNews = solve.onTime && isLatest && !isReplay;
  const isCheered = isNews && isMilestone(current);
  const freeze =
    freezes < MAX_FREEZES
      ? t("You earned a freeze. It covers one missed day.")
      : t("You hold two freezes. Each covers one missed day.");
  const figure = isCheered
    ? tn("Milestone! <b>{count}</b> day in a row", "Milestone! <b>{count}</b> days in a row", current)
    : tn("<b>{count}</b> day streak", "<b>{count}</b> day streak", current);
  const words = solve.onTime ? withBold(figure) : t("Not on its day, so it does not extend your streak.");
  byId("win-panel").replaceChildren(
    make("p", { class: isCheered && "cheer" }, solve.revealed ? t("It does not extend your streak.") : words),
    ...(isNews && current % DAYS_PER_FREEZE === 0 && freezes ? [make("p", { class: "soft" }, freeze)] : []),
    make("div", { class: "week" }, ...week(day, record)),
  );

  const tick = () => {
    const [note, next] = [byId("win-note"), whatIsNext(record, other)];
    if (note.textContent !== next.textContent) note.replaceChildren(next); // A link that has the focus keeps it.
  };
  tick();
  clearInterval(ticker);
  ticker = window.setInterval(tick, 1000);
}

/** @param {DailyRecord} record @param {DailyRecord} other */
function whatIsNext(record, other) {
  if (!isPlayed(today(), record))
    return make("a", { href: dailyPath(record.game, today()) }, t("Today’s daily is out. Play it"));
  if (!isPlayed(today(), other)) {
    const words = traitsOf(other.game).nextToday();
    return make("a", { href: dailyPath(other.game) }, words);
  }
  const minutes = Math.ceil((DAY - (now() % DAY)) / 60_000);
  const left = { hours: Math.floor(minutes / 60), minutes: minutes % 60 };
  return make("span", {}, t("Next daily in {hours} h {minutes} min", left));
}
