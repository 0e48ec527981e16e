// Where a time falls: among all players' on a daily, and among the player's own elsewhere.

/** @import {Save} from "../../game/saves.js" */
import { get, orNull } from "../../api.js";
import { byId, make } from "../../dom.js";
import { allResults } from "../../store/progress.js";
import { finishSync } from "../../store/sync.js";
import { formatTime, tn } from "../../words.js";

/**
 * The best time on boards of a kind, and whether this round has just set it.
 * @param {{game: string, width: number, height: number, difficulty: string | null}} kind @param {Save} save
 */
export async function personalBest({ game, width, height, difficulty }, save) {
  const alike = (await allResults()).filter(
    (other) =>
      other.game === game && other.width === width && other.height === height && other.difficulty === difficulty,
  );
  const timed = alike.flatMap(({ code, solve }) =>
    solve && !solve.revealed ? [{ code, elapsed: solve.elapsed }] : [],
  );
  const [best] = timed.sort((a, b) => a.elapsed - b.elapsed);
  const isNew = timed.length > 1 && best.code === save.code && save.round === 1;
  return { time: best ? formatTime(best.elapsed) : "–", isNew };
}

/** @param {string} day @param {number} elapsed */
export async function showHistogram(day, elapsed) {
  await finishSync();
  const bars = (await orNull(get("daily/{day}/times/", { parts: { day } })))?.bars ?? [];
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
