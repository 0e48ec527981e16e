// The pace of a solve, as a row of emoji. It says nothing of where any patch lies.

/** @import {Log} from "./saves.js" */

const MOST_SQUARES = 10;

/** Each square is an equal share of the placements, against this solve's own average. @param {Log} log */
export function paceOf(log) {
  const moves = withoutBreaks(log.moves);
  const times = moves.filter((move) => move.add?.length).map((move) => move.at);
  const last = times[times.length - 1];
  const start = Math.min(times[0], last - log.elapsed);
  const count = Math.min(MOST_SQUARES, times.length);
  let [row, from, placed] = ["", start, 0];
  for (let square = 1; square <= count; square++) {
    const next = Math.round((square * times.length) / count);
    const until = times[next - 1];
    const ratio = ((until - from) * times.length) / (next - placed) / (last - start);
    const isHinted = moves.some((move) => move.do === "hint" && (move.at > from || !placed) && move.at <= until);
    row += isHinted ? "💡" : ratio > 2 ? "🟧" : ratio > 1.1 ? "🟨" : "🟩";
    [from, placed] = [until, next];
  }
  return row;
}

/** The moves, dated as if the player had never been away. @param {Log["moves"]} moves */
function withoutBreaks(moves) {
  let away = 0;
  return moves.map((move, n) => {
    if (n && move.do === "resume") away += move.at - moves[n - 1].at;
    return { ...move, at: move.at - away };
  });
}
