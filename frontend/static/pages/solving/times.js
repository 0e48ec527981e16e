// Where a time falls: against par, among all players' on a daily, and among the player's own elsewhere.

/** @import {Daily} from "../../game/saves.js" */
/** @import {Result} from "../../store/results.js" */
import { byId, make } from "../../dom.js";
import { nameDifficulty, nameSize } from "../../game/names.js";
import { timeThatCounts } from "../../game/results.js";
import { finishSync } from "../../store/sync.js";
import { formatTime, t, tn } from "../../words.js";
import { fetchTimes } from "../parts/dailies.js";

/** @param {number} elapsed @param {number} par In seconds. */
export function againstPar(elapsed, par) {
  const over = Math.floor(elapsed / 1000) - par;
  const seconds = Math.abs(over);
  if (!over) return t("right on par");
  if (seconds < 60) return over < 0 ? t("{seconds} s under par", { seconds }) : t("{seconds} s over par", { seconds });
  const time = formatTime(seconds * 1000);
  return over < 0 ? t("{time} under par", { time }) : t("{time} over par", { time });
}

/**
 * That this board has the best time of its kind, if it has beaten another.
 * @param {{game: string, width: number, height: number, difficulty: string | null}} kind
 * @param {string} code @param {Result[]} results
 */
export function nameBest(kind, code, results) {
  const { game, width, height, difficulty } = kind;
  const alike = results.filter(
    (other) =>
      other.game === game && other.width === width && other.height === height && other.difficulty === difficulty,
  );
  const timed = alike.flatMap((result) => {
    const time = timeThatCounts(result);
    return time === null ? [] : [{ code: result.code, time }];
  });
  const [best, second] = timed.sort((a, b) => a.time - b.time);
  if (best?.code !== code || !second || Math.floor(best.time / 1000) === Math.floor(second.time / 1000)) return "";
  return t("Your best {size} {difficulty}", {
    size: nameSize(kind),
    difficulty: difficulty ? nameDifficulty(difficulty) : "",
  }).trim();
}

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
