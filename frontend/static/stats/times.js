// The player's solves, best times and records.

import { asApiError, get } from "../api.js";
import { byId, make, readJson } from "../dom.js";
/** @import {Solve} from "../game/results.js" */
/** @import {Result} from "../store/results.js" */
import { GAMES } from "../game/games.js";
import { nameKind } from "../game/names.js";
import { timeThatCounts } from "../game/results.js";
import { DIFFICULTIES } from "../game/saves.js";
import { showRecentSolves } from "../review/recent.js";
import { allResults } from "../store/progress.js";
import { formatNumber, formatTime, t } from "../words.js";
import { timesChart } from "./chart.js";

/** @type {Map<string, Solve[]>} */
let kinds = new Map();

/** @param {string[]} cells */
function row([heading, ...cells]) {
  return make("tr", {}, make("th", { scope: "row" }, heading), ...cells.map((cell) => make("td", {}, cell)));
}

/** Solves by game, size and difficulty. Some have no time to count. @param {Result[]} results */
function byKind(results) {
  /** @type {Map<number, {kind: Result, solves: Solve[]}>} */
  const groups = new Map();
  for (const result of results) {
    if (!result.solve || timeThatCounts(result) === null) continue;
    const place = orderOf(result);
    if (!groups.get(place)?.solves.push(result.solve)) groups.set(place, { kind: result, solves: [result.solve] });
  }
  return new Map([...groups].sort(([a], [b]) => a - b).map(([, { kind, solves }]) => [nameKind(kind), solves]));
}

/** A number for each kind, in the order of the table: by game, cells, difficulty and width. @param {Result} kind */
function orderOf({ game, width, height, difficulty }) {
  return GAMES.indexOf(game) * 1e7 + width * height * 1000 + DIFFICULTIES.indexOf(difficulty ?? "") * 100 + width;
}

/** @param {string[] | null} changed */
export async function drawSolves(changed) {
  if (changed?.length === 0) return;
  const results = (await allResults()).filter((result) => result.solve);
  byId("solved").textContent = formatNumber(results.length);
  showRecentSolves(results);
  /** @type {{totals: Record<string, number>, retired: string[]}} */
  const site = readJson();
  const chartKind = byId("chart-kind", HTMLSelectElement);
  const retired = new Set(site.retired);
  for (const [mode, total] of Object.entries(site.totals)) {
    const solved = results.filter((result) => result.mode === mode && !retired.has(result.code)).length;
    byId(`${mode}-count`).textContent = t("{solved} of {total}", { solved, total: formatNumber(total) });
    byId(`${mode}-bar`, HTMLProgressElement).value = solved;
  }
  kinds = byKind(results);
  byId("no-times").hidden = kinds.size > 0;
  byId("some-times").hidden = kinds.size === 0;
  byId("times").replaceChildren(
    ...[...kinds].map(([kind, solves]) => {
      const times = new Float64Array(solves.map((solve) => solve.elapsed)).sort();
      const median = (times[(times.length - 1) >> 1] + times[times.length >> 1]) / 2;
      return row([kind, String(times.length), formatTime(times[0]), formatTime(median)]);
    }),
  );
  const mostPlayed = [...kinds].sort((a, b) => b[1].length - a[1].length)[0]?.[0];
  const chosen = kinds.has(chartKind.value) ? chartKind.value : mostPlayed;
  chartKind.replaceChildren(...[...kinds.keys()].map((kind) => make("option", { selected: kind === chosen }, kind)));
  chartKind.onchange = drawChart;
  drawChart();
}

function drawChart() {
  const solves = kinds.get(byId("chart-kind", HTMLSelectElement).value);
  if (solves) byId("chart").replaceChildren(timesChart(solves));
}

/** @param {string} game */
export async function drawRecords(game) {
  try {
    const names = { standard: t("Standard"), relaxed: t("Relaxed") };
    const { paces } = await get("clock/records/", { query: { game } });
    byId("records").replaceChildren(...paces.map(({ pace, best, runs }) => row([names[pace], `${runs}`, `${best}`])));
  } catch (error) {
    byId("records").replaceChildren(make("tr", {}, make("td", { colspan: 3 }, asApiError(error).message)));
  }
}
