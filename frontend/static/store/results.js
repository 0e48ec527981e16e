// Each board's result, stored as its saves are written, so that no page replays them. They are packed into a few
// records, since reading one for each of 30,000 boards would take a second.

/** @import {Solve} from "../game/results.js" */
/** @import {Daily} from "../game/saves.js" */
/** @import {Entry} from "./entries.js" */
import { gameOf } from "../game/code.js";
import { resultOf } from "../game/results.js";
import { dailyOf } from "../game/saves.js";
import { readable } from "./entries.js";
import { answerTo, keysFrom } from "./transactions.js";

/**
 * @typedef {{code: string, game: string, width: number, height: number, mode: string, difficulty: string | null,
 *   daily: Daily | null, opened: number, started: boolean, over: boolean, solve: Solve | null}} Result
 * @typedef {"all" | "dailies"} Shelf Dailies are on both, since every page shows the streak.
 * @typedef {{owner: string, code: string, entries: Entry[]}} BoardEntries
 */

const PACKS = { all: 32, dailies: 1 };
/** Raise it when a row or its meaning changes, and each device works its results out again. */
const VERSION = 1;
const WHOLE = 0;

/** @param {Entry[]} entries One board's. @returns {Result | null} */
export function resultFrom(entries) {
  const rounds = readable(entries);
  if (!rounds.length) return null;
  const { board, save, solve, started, over } = resultOf(rounds.map((entry) => entry.save));
  // The server never takes back a day. Once it has everything, its no stands over this device's clock too.
  const { onTime } = rounds.reduce((a, b) => (b.change > a.change ? b : a));
  if (solve && onTime) Object.assign(solve, { onTime, revealed: false });
  else if (solve && rounds.every((entry) => entry.state === "synced")) solve.onTime = false;
  const { code, mode, difficulty, opened } = save;
  const daily = rounds.map((entry) => dailyOf(entry.save)).find(Boolean) ?? null;
  const { width, height } = board;
  return { code, game: gameOf(board), width, height, mode, difficulty, daily, opened, started, over, solve };
}

/** @param {Result | null} result @param {Shelf} shelf @returns {result is Result} */
export function belongsOn(result, shelf) {
  return Boolean(shelf === "all" ? result : result?.daily);
}

/** @param {IDBObjectStore} store @param {BoardEntries[]} boards */
export async function writeResults(store, boards) {
  /** @type {Map<string, Map<string, Result | null>>} */
  const packs = new Map();
  for (const { owner, code, entries } of boards) {
    const result = resultFrom(entries);
    for (const shelf of /** @type {Shelf[]} */ (["all", "dailies"])) {
      const key = JSON.stringify(["results", owner, shelf, hash(code) % PACKS[shelf]]);
      packs.set(key, (packs.get(key) ?? new Map()).set(code, belongsOn(result, shelf) ? result : null));
    }
  }
  await Promise.all([...packs].map(([key, changes]) => writePack(store, JSON.parse(key), changes)));
}

/** @param {IDBObjectStore} store @param {string} owner @param {Shelf} shelf @returns {Promise<Result[]>} */
export async function readResults(store, owner, shelf) {
  const packs = await answerTo(store.getAll(keysFrom(["results", owner, shelf])));
  return packs.flatMap(({ rows }) => JSON.parse(rows).map(unpack));
}

/** Whether every board of the space has been counted in, once. @param {IDBObjectStore} store @param {string} owner */
export async function areWhole(store, owner) {
  const mark = await answerTo(store.get(["results", owner, WHOLE]));
  return Boolean(mark) && (mark.version ?? 1) === VERSION;
}

/** @param {IDBObjectStore} store @param {string} owner */
export function markWhole(store, owner) {
  store.put({ space: ["results", owner, WHOLE], version: VERSION });
}

/** @param {IDBObjectStore} store @param {string} owner */
export function dropResults(store, owner) {
  store.delete(keysFrom(["results", owner]));
}

/** @param {IDBObjectStore} store @param {IDBValidKey} key @param {Map<string, Result | null>} changes */
async function writePack(store, key, changes) {
  const before = (await answerTo(store.get(key)))?.rows ?? "[]";
  const rows = new Map(JSON.parse(before).map((/** @type {any[]} */ row) => [row[0], row]));
  for (const [code, result] of changes) {
    if (result) rows.set(code, pack(result));
    else rows.delete(code);
  }
  const after = JSON.stringify([...rows.values()]);
  if (after !== before) store.put({ space: key, rows: after });
}

/** @param {Result} result */
function pack({ code, game, width, height, mode, difficulty, daily, opened, started, over, solve }) {
  const solved = solve ? [solve.finished, solve.elapsed, solve.hints, solve.revealed, solve.onTime] : [];
  const date = daily?.game === "patches" ? daily.day : daily;
  return [code, game, width, height, mode, difficulty, date, opened, started, over, ...solved];
}

/** @param {any[]} row @returns {Result} */
function unpack([code, game, width, height, mode, difficulty, date, opened, started, over, ...solved]) {
  const [finished, elapsed, hints, revealed, onTime] = solved;
  const solve = solved.length ? { finished, elapsed, hints, revealed, onTime } : null;
  const daily = typeof date === "string" ? { game: "patches", day: date } : date;
  return { code, game, width, height, mode, difficulty, daily, opened, started, over, solve };
}

/** @param {string} code */
function hash(code) {
  return [...code].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65_521, 0);
}
