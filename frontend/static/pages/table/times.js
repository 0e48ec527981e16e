// Where a time falls: among all players' on a daily, and among the player's own elsewhere.

/** @import {Save} from "../../game/saves.js" */
import { byId, make } from "../../dom.js";
import { clockTime, counted } from "../../game/words.js";
import { asApiError, get } from "../../store/api.js";
import { resultsLike } from "../../store/progress.js";
import { syncNow } from "../../store/sync.js";

/** The best time on boards of this one's kind, and whether this round has just set it. @param {Save} save */
export async function personalBest(save) {
  const timed = (await resultsLike(save)).flatMap(({ save: { code }, solve }) =>
    solve && !solve.revealed ? [{ code, elapsed: solve.elapsed }] : [],
  );
  const [best] = timed.sort((a, b) => a.elapsed - b.elapsed);
  const isNew = timed.length > 1 && best.code === save.code && save.round === 1;
  return { time: best ? clockTime(best.elapsed) : "–", isNew };
}

/** @param {string} day @param {number} elapsed */
export async function showHistogram(day, elapsed) {
  await syncNow();
  /** @type {{bars: {from: number, to: number | null, count: number}[]}} */
  const { bars } = await get(`daily/${day}/times/`).catch((error) => asApiError(error) && { bars: [] });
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
  byId("win-times").replaceChildren(
    make("div", { class: "histogram", "aria-hidden": "true" }, ...columns),
    make("p", {}, `Faster than about ${Math.round((100 * slower) / total)}% of ${counted(total, "player")}`),
  );
}
