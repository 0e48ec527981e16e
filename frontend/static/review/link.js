// The address of a review. It names the solve after the #, which fits any board's code and never reaches a server.

import { route } from "../routes.js";

/** @param {string} code @param {number} finished When its last move was made. */
export function reviewPath(code, finished) {
  return `${route("review")}#${new URLSearchParams({ board: code, at: String(finished) })}`;
}
