// What counts as a whole save. play/saves/checks.py is the twin.

/** @import {Board} from "./code.js" */
/** @import {Save} from "./saves.js" */
import { decode } from "./code.js";
import { EFFECTS, KINDS } from "./moves.js";
import { isOnBoard } from "./rules.js";
import { DIFFICULTIES, MODES, VERSION } from "./saves.js";

const MAX_ROUND = 100_000;
const MAX_TIME = 2 ** 47;

/** @param {any} save @returns {save is Save} */
export function isSave(save) {
  try {
    const board = decode(save.code);
    return (
      save.v === VERSION &&
      typeof save.code === "string" &&
      isWhole(save.round, 1, MAX_ROUND) &&
      isWhole(save.opened) &&
      MODES.includes(save.mode) &&
      (save.difficulty === null || DIFFICULTIES.includes(save.difficulty)) &&
      (save.date === null || isDay(save.date)) &&
      (save.shikaku_date === undefined || isDay(save.shikaku_date)) &&
      save.logs.length > 0 &&
      save.logs.every((/** @type {any} */ log) => isLog(board, log))
    );
  } catch {
    return false;
  }
}

/** A save from a file or from storage, without what the first release let into those. Null if it cannot be read. @param {any} save */
export function readStored(save) {
  if (isSave(save)) return save;
  try {
    /** @param {any} move */
    const known = (move) => ({
      do: move.do,
      at: Math.min(move.at, MAX_TIME),
      ...Object.fromEntries(EFFECTS.filter((name) => move[name]?.length).map((name) => [name, move[name]])),
    });
    const logs = save.logs.map((/** @type {any} */ log) => ({ moves: log.moves.map(known), elapsed: log.elapsed }));
    return readSynced({ ...save, logs });
  } catch {
    return null;
  }
}

/** The same for one from the server, whose first release took days that do not exist. @param {any} save */
export function readSynced(save) {
  const mended = /^\d{4}-\d\d-\d\d$/.test(save?.date) && !isDay(save.date) ? { ...save, date: null } : save;
  return isSave(mended) ? mended : null;
}

/** @param {Board} board @param {any} log */
function isLog(board, log) {
  const hasMoves = log.moves.every((/** @type {any} */ move) => isMove(board, move));
  return hasMoves && isWhole(log.elapsed) && Object.keys(log).length === 2;
}

/** @param {Board} board @param {any} move */
function isMove(board, { do: kind, at, ...effects }) {
  /** @type {(name: string, item: any) => boolean} */
  const fits = (name, item) => {
    if (!item.every((/** @type {unknown} */ number) => isWhole(number))) return false;
    if (name === "add" || name === "remove") return item.length === 4 && isOnBoard(board, item);
    const isMark = (name === "mark" || name === "unmark") && item.length === 3;
    return isMark && isOnBoard(board, [item[0], item[1], 1, 1]) && item[2] < board.clues.length;
  };
  return (
    KINDS.includes(kind) &&
    isWhole(at) &&
    Object.entries(effects).every(([name, items]) => items.length > 0 && items.every(fits.bind(null, name)))
  );
}

/** @param {unknown} day */
function isDay(day) {
  return typeof day === "string" && day >= "0001" && new Date(day).toJSON()?.slice(0, 10) === day;
}

/** @param {any} value */
function isWhole(value, least = 0, most = MAX_TIME) {
  return Number.isInteger(value) && value >= least && value <= most;
}
