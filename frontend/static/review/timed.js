// The boards solved in the last run and the last race. They make no saves, so their logs are kept here for review.

/** @import {Game} from "../game/game.js" */
/** @import {Move} from "../game/moves.js" */
/** @import {Save} from "../game/saves.js" */
import { datedTime } from "../game/breaks.js";
import { isSave } from "../game/checks.js";
import { encode } from "../game/code.js";
import { newSave } from "../game/saves.js";
import { recallOwn, rememberOwn } from "../store/personal.js";
import { reviewPath } from "./link.js";

/**
 * @typedef {"run" | "race"} Kind
 * @typedef {{number: number, save: Save}} Timed
 */

/** The journal of saves shares this storage, and must always find room. */
const MOST_MOVES = 1500;

/**
 * Keep a board's log once it is solved.
 * @param {Game} game @param {{kind: Kind, id: string, number: number}} place @param {AbortSignal} signal
 */
export function keepForReview(game, { kind, id, number }, signal) {
  /** When the board came into sight. The clock ran meanwhile, but the player was not thinking about it. */
  const returns = [game.now()];
  document.addEventListener("visibilitychange", () => document.hidden || returns.push(game.now()), { signal });
  const keep = () => {
    if (!game.position.solved) return;
    const moves = withBreaks(game.moves, returns);
    const origin = { code: encode(game.board), mode: "link", difficulty: null };
    const logs = [{ moves, elapsed: Math.max(0, datedTime(moves, moves[0].at)) }];
    const save = { ...newSave(origin, moves[0].at), logs };
    const boards = [...timedSolves(kind, id).filter((other) => other.number !== number), { number, save }];
    while (boards.flatMap((board) => board.save.logs[0].moves).length > MOST_MOVES) boards.shift();
    rememberOwn(`${kind}-solves`, { id, boards });
  };
  game.addEventListener("move", keep, { signal });
}

/** @param {Kind} kind @param {string} [id] Without it, those of whichever was last. */
export function timedSolves(kind, id) {
  const kept = recallOwn(`${kind}-solves`, /** @type {{id?: string, boards?: Timed[]}} */ ({}));
  const boards = Array.isArray(kept.boards) && (!id || id === kept.id) ? kept.boards : [];
  return boards.filter((board) => isSave(board?.save));
}

/** Point a link at the board that took longest, or hide it. @param {HTMLElement} link @param {Kind} kind @param {string} id */
export function offerReview(link, kind, id) {
  const [slowest] = timedSolves(kind, id).sort((a, b) => b.save.logs[0].elapsed - a.save.logs[0].elapsed);
  link.hidden = !slowest;
  if (slowest) link.setAttribute("href", timedPath(slowest));
}

/** @param {Timed} timed */
export function timedPath({ save }) {
  return reviewPath(save.code, save.logs[0].moves.at(-1)?.at ?? 0);
}

/** @param {Move[]} moves @param {number[]} returns @returns {Move[]} */
function withBreaks(moves, returns) {
  return moves.flatMap((move, index) => {
    const at = returns.findLast((time) => time > (moves[index - 1]?.at ?? 0) && time <= move.at);
    return at ? [{ do: "resume", at }, move] : [move];
  });
}
