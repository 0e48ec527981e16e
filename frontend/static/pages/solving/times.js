// Where a time falls: against par, and among the player's own.

/** @import {Result} from "../../store/results.js" */
import { nameDifficulty, nameSize } from "../../game/names.js";
import { timeThatCounts } from "../../game/results.js";
import { formatTime, t } from "../../words.js";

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
