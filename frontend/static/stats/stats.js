// The player's figures, worked out from the results in this browser, for guests and accounts alike.

import { asApiError, get } from "../api.js";
import { month, monthsBetween } from "../dailies/calendar.js";
import { linkToSave } from "../dailies/today.js";
import { byId, enable, make, onPress, readJson } from "../dom.js";
/** @import {Solve} from "../game/results.js" */
/** @import {Result} from "../store/results.js" */
import { GAMES, gameNamed } from "../game/games.js";
import { nameKind } from "../game/names.js";
import { timeThatCounts } from "../game/results.js";
import { DIFFICULTIES } from "../game/saves.js";
import { closeOf } from "../game/streaks.js";
import { download } from "../pages/parts/sharing.js";
import { showStreak, startShell, withProgress } from "../pages/shell.js";
import { showRecentSolves } from "../review/recent.js";
import { newestDay } from "../store/account.js";
import { allResults, dailyRecord } from "../store/progress.js";
import { exportProgress, importProgress } from "../store/transfer.js";
import { showBrought } from "../streaks/brought.js";
import { formatNumber, formatTime, momentOf, t, tn } from "../words.js";
import { timesChart } from "./chart.js";

/** @type {{launches: Record<string, string>, last: string, totals: Record<string, number>, retired: string[]}} */
const site = readJson();
const games = byId("games", HTMLFormElement);
const chartKind = byId("chart-kind", HTMLSelectElement);
let monthsBack = 0;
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

async function drawStreak() {
  const record = await dailyRecord(games.game.value);
  const released = { launch: site.launches[record.game], last: [newestDay(), site.last].sort()[1] };
  const months = monthsBetween(released.launch, released.last);
  for (const name of /** @type {const} */ (["current", "best", "freezes"]))
    byId(name).textContent = String(record.streak[name]);
  byId("savable").hidden = !record.savable;
  if (record.savable) {
    const until = t("Counts until {weekday}, {time}", momentOf(closeOf(record.savable)));
    byId("savable").replaceChildren(linkToSave(record.game, record.savable), make("div", {}, until));
  }
  showBrought(record);
  byId("month").replaceChildren(...(months[monthsBack] ? [month(months[monthsBack], released, record)] : []));
  enable(byId("earlier"), monthsBack < months.length - 1);
  enable(byId("later"), monthsBack > 0);
}

/** The streak, its freezes and the calendar are one game's at a time. @param {string} game */
function chooseGame(game) {
  games.game.value = game;
  games.dataset.daily = game;
  monthsBack = 0;
}

/** @param {string[] | null} changed */
async function drawSolves(changed) {
  if (changed?.length === 0) return;
  const results = (await allResults()).filter((result) => result.solve);
  byId("solved").textContent = formatNumber(results.length);
  showRecentSolves(results);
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
  drawChart();
}

function drawChart() {
  const solves = kinds.get(chartKind.value);
  if (solves) byId("chart").replaceChildren(timesChart(solves));
}

async function drawRecords() {
  try {
    const names = { standard: t("Standard"), relaxed: t("Relaxed") };
    const { paces } = await get("clock/records/");
    byId("records").replaceChildren(...paces.map(({ pace, best, runs }) => row([names[pace], `${runs}`, `${best}`])));
  } catch (error) {
    byId("records").replaceChildren(make("tr", {}, make("td", { colspan: 3 }, asApiError(error).message)));
  }
}

async function importFile() {
  const input = byId("import", HTMLInputElement);
  if (!input.files?.length) return;
  try {
    const { boards, newer, damaged, own } = await importProgress(input.files[0]);
    const tooNew = tn(
      "Left out {count} save from a newer version of the site, so keep the file.",
      "Left out {count} saves from a newer version of the site, so keep the file.",
      newer,
    );
    byId("transfer").textContent = [
      tn("Merged your progress on {count} board.", "Merged your progress on {count} boards.", boards),
      newer ? tooNew : "",
      damaged ? tn("Left out {count} damaged save.", "Left out {count} damaged saves.", damaged) : "",
      own.added ? tn("Added {count} board to My boards.", "Added {count} boards to My boards.", own.added) : "",
      own.damaged ? tn("Left out {count} damaged board.", "Left out {count} damaged boards.", own.damaged) : "",
      own.refusal,
    ].join(" ");
  } catch (error) {
    byId("transfer").textContent = error instanceof Error ? error.message : String(error);
  }
  input.value = "";
}

chooseGame(gameNamed(new URLSearchParams(location.search).get("game")));
games.addEventListener("change", () => {
  chooseGame(games.game.value);
  history.replaceState(null, "", `?game=${games.game.value}`);
  drawStreak();
  showStreak();
});
startShell();
for (const [id, step] of Object.entries({ earlier: 1, later: -1 })) {
  onPress(byId(id), () => {
    monthsBack += step;
    drawStreak();
  });
}
chartKind.addEventListener("change", drawChart);
onPress(byId("export"), async () => download("tatami-progress.json", await exportProgress()));
byId("import").addEventListener("change", importFile);
withProgress(drawStreak);
withProgress(drawSolves);
drawRecords();
