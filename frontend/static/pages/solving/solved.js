// The one event that features hear of a solve. It comes as the win sheet opens, on a win or from Results.

import { wait } from "../../wait.js";

/**
 * @typedef {object} Solved
 * @property {import("./board.js").Context} context
 * @property {import("../../game/results.js").Solve} solve The one that counts, which after a replay is an earlier one.
 * @property {import("../../game/saves.js").Log} log
 * @property {number | null} time Null if it has none that counts.
 * @property {boolean} isReplay
 * @property {string} summary The board and the result, as they are shared.
 * @property {import("../parts/week.js").DailyRecord[]} records Of the dailies, this board's first.
 * @property {AbortSignal} signal Takes the board away.
 */

const PATIENCE = 400;
/** @type {{listener: (event: Solved) => unknown, prepare?: () => Promise<unknown>}[]} */
const listeners = [];

/** @param {(event: Solved) => unknown} listener @param {() => Promise<unknown>} [prepare] Loads what it needs. */
export function onSolved(listener, prepare) {
  listeners.push({ listener, prepare });
}

/** The sheet waits a moment for its listeners, so that nothing in it moves. */
export function prepareListeners() {
  return Promise.race([Promise.all(listeners.map(({ prepare }) => prepare?.())), wait(PATIENCE)]);
}

/** @param {Solved} event */
export function tellSolved(event) {
  for (const { listener } of listeners) listener(event);
}
