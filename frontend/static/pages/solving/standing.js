// What only the server can tell of a solve: where it stands among all players', and what it did to the rating.

/** @import {Daily} from "../../game/saves.js" */
import { byId, make } from "../../dom.js";
import { fetchRating } from "../../stats/rating.js";
import { isPupil } from "../../store/account.js";
import { settings } from "../../store/settings.js";
import { finishSync } from "../../store/sync.js";
import { formatNumber, t, tn } from "../../words.js";
import { fetchTimes } from "../parts/dailies.js";

/** @param {Daily} daily @param {number} elapsed */
export async function showHistogram({ game, day }, elapsed) {
  await finishSync();
  const { bars = [] } = (await fetchTimes(game, day)) ?? {};
  if (!bars.length) return;
  const seconds = elapsed / 1000;
  const total = bars.reduce((sum, bar) => sum + bar.count, 0);
  const tallest = Math.max(...bars.map((bar) => bar.count));
  const slower = bars.reduce((sum, { from, to, count }) => {
    return sum + count * Math.max(0, Math.min(1, ((to ?? 2 * from) - seconds) / ((to ?? 2 * from) - from)));
  }, 0);
  const columns = bars.map(({ from, to, count }) =>
    make("span", {
      class: seconds >= from && seconds < (to ?? Infinity) ? "yours" : "",
      style: `--share:${count / tallest}`,
    }),
  );
  const rank = tn(
    "Faster than about {percent}% of {count} player",
    "Faster than about {percent}% of {count} players",
    total,
    {
      percent: Math.round((100 * slower) / total),
    },
  );
  byId("win-times").replaceChildren(
    make("div", { class: "histogram", "aria-hidden": "true" }, ...columns),
    make("p", {}, rank),
  );
}

/** What the latest solve did, if it is this board's. @param {string} game @param {string} code */
export async function ratedSolve(game, code) {
  const { latest, rating } = (await fetchRating(game)) ?? {};
  return rating && latest?.code === code ? { ...latest, rating } : null;
}

/** @param {{change: number | null, rating: number} | null} rated */
export function nameRise(rated) {
  if (!rated?.change || rated.change < 0 || isPupil() || settings().rating === "hidden") return "";
  return t("Your rating is up {change}, to {rating}", {
    change: rated.change,
    rating: formatNumber(rated.rating),
  });
}
