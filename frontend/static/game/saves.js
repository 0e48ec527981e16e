// A save, and how two copies of one merge. play/saves/merging.py is the twin.

/** @import {Board} from "./code.js" */
/** @import {Move} from "./moves.js" */
import { EFFECTS, replay } from "./moves.js";

/**
 * @typedef {{code: string, mode: string, difficulty: string | null, date?: string | null, shikaku_date?: string}} Origin
 *   Where a board was met.
 * @typedef {{moves: Move[], elapsed: number}} Log
 * @typedef {{v: number, code: string, round: number, mode: string, difficulty: string | null,
 *   date: string | null, opened: number, logs: Log[], shikaku_date?: string}} Save
 *   `date` is the Patches daily's day. A field that a later release adds is kept.
 * @typedef {{game: string, day: string}} Daily `game` names which of the day's two it is, whatever the board's clues.
 */

export const VERSION = 1;
export const DIFFICULTIES = ["easy", "medium", "hard", "expert"];
export const MODES = ["daily", "catalog", "library", "masters", "unlimited", "link"];

/** The first round of a board, with no moves. @param {Origin} origin @param {number} opened @returns {Save} */
export function newSave({ code, mode, difficulty, date = null, shikaku_date }, opened) {
  const logs = [{ moves: [], elapsed: 0 }];
  return { v: VERSION, code, round: 1, mode, difficulty, date, opened, logs, ...(shikaku_date && { shikaku_date }) };
}

/** @param {Origin} origin @returns {Daily | null} */
export function dailyOf({ date, shikaku_date }) {
  if (date) return { game: "patches", day: date };
  return shikaku_date ? { game: "shikaku", day: shikaku_date } : null;
}

/**
 * Keep every log that is not a prefix of another. Order and repetition make no difference.
 * @param {Save} one @param {Save} other @returns {Save}
 */
export function merge(one, other) {
  /** @type {Map<string, Log>} */
  const byMoves = new Map();
  for (const log of [...one.logs, ...other.logs]) {
    const key = keyOf(log.moves);
    if (log.elapsed > (byMoves.get(key)?.elapsed ?? -1)) byMoves.set(key, log);
  }
  const sorted = [...byMoves].sort(([a], [b]) => (a < b ? -1 : 1)); // A prefix sorts just before its extension.
  /** @type {(a?: string | null, b?: string | null) => string | null} */
  const least = (a, b) => [a, b].filter(Boolean).sort()[0] ?? null;
  const shikaku_date = least(one.shikaku_date, other.shikaku_date);
  return {
    ...other,
    ...one,
    v: VERSION,
    code: one.code,
    round: one.round,
    mode: MODES[Math.min(MODES.indexOf(one.mode), MODES.indexOf(other.mode))],
    difficulty: least(one.difficulty, other.difficulty),
    date: least(one.date, other.date),
    opened: Math.min(one.opened, other.opened),
    logs: sorted.filter(([key], index) => !sorted[index + 1]?.[0].startsWith(key)).map(([, log]) => log),
    ...(shikaku_date && { shikaku_date }),
  };
}

/** Whether merging `part` into `whole` would add nothing that this release knows. @param {Save} whole @param {Save} part */
export function contains(whole, part) {
  /** @param {Save} save */
  const text = ({ mode, difficulty, date, shikaku_date, opened, logs }) =>
    JSON.stringify([mode, difficulty, date, shikaku_date, opened, logs.map((log) => [keyOf(log.moves), log.elapsed])]);
  return text(merge(whole, part)) === text(merge(whole, whole));
}

/** @param {Save} save */
export function hasMoves(save) {
  return save.logs.some((log) => log.moves.length > 0);
}

/** Text that is equal for equal moves, and a prefix for a prefix. @param {Move[]} moves */
export function keyOf(moves) {
  return moves.map((move) => JSON.stringify([move.at, move.do, ...EFFECTS.map((name) => move[name] ?? [])])).join("");
}

/** @param {Log} log */
export function latestTime(log) {
  return log.moves.reduce((latest, move) => Math.max(latest, move.at), 0);
}

/** The logs in the order to offer them: a solved one, else the latest. @param {Board} board @param {Log[]} logs */
export function ranked(board, logs) {
  const solved = new Set(logs.filter((log) => replay(board, log.moves).solved));
  /** @param {Log} log */
  const rank = (log) => (solved.has(log) ? latestTime(log) - 2 ** 50 : -latestTime(log));
  return [...logs].sort((a, b) => rank(a) - rank(b));
}
