// The player's figures, worked out from the saves in this browser, for guests and accounts alike.

/** @import {Result, Solve} from "../game/results.js" */
import { byId, enable, make, onPress, pageData } from "../dom.js";
import { DIFFICULTIES } from "../game/saves.js";
import { capital, clockTime, counted, nameGame, nameKind } from "../game/words.js";
import { me } from "../store/account.js";
import { asApiError, get } from "../store/api.js";
import { allResults, dailyRecord } from "../store/progress.js";
import { exportProgress, importProgress } from "../store/transfer.js";
import { month, monthsBetween } from "./parts/calendar.js";
import { timesChart } from "./parts/chart.js";
import { download } from "./parts/sharing.js";
import { withProgress } from "./shell.js";

/** @type {{launch: string, last: string, totals: Record<string, number>, retired: string[]}} */
const site = pageData();
const months = monthsBetween(site.launch, site.last);
const chartKind = byId("chart-kind", HTMLSelectElement);
let monthsBack = 0;

/** @param {string[]} cells */
function row([heading, ...cells]) {
  return make("tr", {}, make("th", { scope: "row" }, heading), ...cells.map((cell) => make("td", {}, cell)));
}

/** @param {number[]} sorted */
function median(sorted) {
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Solves by game, size and difficulty. One that followed Show solution has no time to count. @param {Result[]} results */
function byKind(results) {
  /** @param {Result} result */
  const rank = ({ board, save }) => board.width * board.height * 10 + DIFFICULTIES.indexOf(save.difficulty ?? "");
  /** @type {Map<string, Solve[]>} */
  const kinds = new Map();
  results.sort((a, b) => nameGame(a.board).localeCompare(nameGame(b.board)) || rank(a) - rank(b));
  for (const { board, save, solve } of results) {
    if (!solve || solve.revealed) continue;
    const kind = nameKind(board, save.difficulty);
    kinds.set(kind, [...(kinds.get(kind) ?? []), solve]);
  }
  return kinds;
}

async function drawStreak() {
  const record = await dailyRecord();
  for (const name of /** @type {const} */ (["current", "best", "freezes"]))
    byId(name).textContent = String(record.streak[name]);
  if (months.length) byId("month").replaceChildren(month(months[monthsBack], site, record, me));
  enable("earlier", monthsBack < months.length - 1);
  enable("later", monthsBack > 0);
}

async function drawSolves() {
  const results = [...(await allResults()).values()].filter((result) => result.solve);
  byId("solved").textContent = results.length.toLocaleString("en");
  for (const [mode, total] of Object.entries(site.totals)) {
    const count = results.filter(({ save }) => save.mode === mode && !site.retired.includes(save.code)).length;
    byId(`${mode}-count`).textContent = `${count} of ${total.toLocaleString("en")}`;
    byId(`${mode}-bar`, HTMLProgressElement).value = count;
  }
  const kinds = byKind(results);
  byId("no-times").hidden = kinds.size > 0;
  byId("some-times").hidden = kinds.size === 0;
  byId("times").replaceChildren(
    ...[...kinds].map(([kind, solves]) => {
      const times = solves.map((solve) => solve.elapsed).sort((a, b) => a - b);
      return row([kind, String(times.length), clockTime(times[0]), clockTime(median(times))]);
    }),
  );
  const mostPlayed = [...kinds].sort((a, b) => b[1].length - a[1].length)[0]?.[0];
  const chosen = kinds.has(chartKind.value) ? chartKind.value : mostPlayed;
  chartKind.replaceChildren(...[...kinds.keys()].map((kind) => make("option", { selected: kind === chosen }, kind)));
  if (chosen) byId("chart").replaceChildren(timesChart(kinds.get(chosen) ?? []));
}

async function drawRecords() {
  try {
    /** @type {{paces: {pace: string, best: number, runs: number}[]}} */
    const { paces } = await get("clock/records/");
    byId("records").replaceChildren(...paces.map(({ pace, best, runs }) => row([capital(pace), `${runs}`, `${best}`])));
  } catch (error) {
    byId("records").replaceChildren(make("tr", {}, make("td", { colspan: 3 }, asApiError(error).message)));
  }
}

async function importFile() {
  const input = byId("import", HTMLInputElement);
  if (!input.files?.length) return;
  try {
    const { boards, newer, damaged } = await importProgress(input.files[0]);
    byId("transfer").textContent = [
      `Merged your progress on ${counted(boards, "board")}.`,
      newer ? `Left out ${counted(newer, "save")} from a newer version of the site, so keep the file.` : "",
      damaged ? `Left out ${counted(damaged, "damaged save")}.` : "",
    ].join(" ");
  } catch (error) {
    byId("transfer").textContent = error instanceof Error ? error.message : String(error);
  }
  input.value = "";
}

for (const [id, step] of Object.entries({ earlier: 1, later: -1 })) {
  onPress(id, () => {
    monthsBack += step;
    drawStreak();
  });
}
chartKind.addEventListener("change", drawSolves);
onPress("export", async () => download("tatami-progress.json", await exportProgress()));
byId("import").addEventListener("change", importFile);
withProgress(drawStreak);
withProgress(drawSolves);
drawRecords();
