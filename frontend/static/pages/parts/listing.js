// The numbered boards of the collections.

import { get } from "../../api.js";
/** @import {Result} from "../../store/results.js" */
import { ofCollection } from "../../game/collections.js";
import { route } from "../../routes.js";

/** @typedef {import("../../api.js").Schemas["Listed"]} Listed */

/** @param {string} section @param {string} size Such as "7x7", or empty for all. */
export async function listBoards(section, size) {
  return (await fetchListing(section, size)).boards;
}

/** With those that have been retired. @param {string} section @param {string} size */
export async function listNumbered(section, size) {
  const { boards, retired = [] } = await fetchListing(section, size);
  return [...boards, ...retired];
}

/** @param {string} section @param {string} size */
function fetchListing(section, size) {
  return get(`${ofCollection(section).section}/`, { query: size ? { size } : {} });
}

/** @param {string} section @param {{number: number}} board */
export function boardPath(section, { number }) {
  return route(`${ofCollection(section).collection}_board`, { number });
}

/**
 * The first unsolved board after the one with the code, going round to the start.
 * @param {Listed[]} boards @param {Map<string, Result>} results @param {string} code
 */
export function nextUnsolved(boards, results, code = "") {
  const after = boards.findIndex((board) => board.code === code) + 1;
  return [...boards.slice(after), ...boards.slice(0, after)].find(
    (board) => board.code !== code && !results.get(board.code)?.solve,
  );
}
