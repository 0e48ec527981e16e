// A chart of recent times.

/** @import {Solve} from "../game/results.js" */
import { makeSvg } from "../dom.js";
import { dayOf } from "../game/streaks.js";
import { formatDay, formatFacts, formatTime, t } from "../words.js";

const MOST = 40;
const [WIDTH, HEIGHT, LEFT, MARGIN] = [360, 150, 42, 18];

/** @param {Solve[]} solves */
export function timesChart(solves) {
  const recent = [...solves].sort((a, b) => a.finished - b.finished).slice(-MOST);
  const top = Math.max(1, Math.ceil(Math.max(...recent.map((solve) => solve.elapsed)) / 20_000)) * 20_000;
  const y = (/** @type {number} */ time) => HEIGHT - MARGIN - (time / top) * (HEIGHT - 2 * MARGIN);
  const x = (/** @type {number} */ index) => LEFT + ((index + 0.5) / recent.length) * (WIDTH - LEFT);
  const day = (/** @type {Solve} */ solve) => formatDay(dayOf(solve.finished), { day: "numeric", month: "short" });
  const label = t("Your last times, oldest first: {times}", {
    times: formatFacts(recent.map((solve) => formatTime(solve.elapsed))),
  });
  return makeSvg(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    ...[0, top / 2, top].flatMap((time) => [
      makeSvg("line", { x1: LEFT, x2: WIDTH, y1: y(time), y2: y(time) }),
      makeSvg("text", { x: LEFT - 6, y: y(time) + 4, "text-anchor": "end" }, formatTime(time)),
    ]),
    makeSvg("polyline", { points: recent.map((solve, index) => `${x(index)},${y(solve.elapsed)}`).join(" ") }),
    ...recent.map((solve, index) =>
      makeSvg(
        "circle",
        { cx: x(index), cy: y(solve.elapsed), r: 3.5 },
        makeSvg("title", {}, t("{day}: {time}", { day: day(solve), time: formatTime(solve.elapsed) })),
      ),
    ),
    makeSvg("text", { x: LEFT, y: HEIGHT - 2 }, day(recent[0])),
    makeSvg("text", { x: WIDTH, y: HEIGHT - 2, "text-anchor": "end" }, day(recent[recent.length - 1])),
  );
}
