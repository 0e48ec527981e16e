// The player's private rating. The server works it out, and the last answer is kept for when it cannot be asked.

import { get, orNull } from "../api.js";
import { recallOwn, rememberOwn } from "../store/personal.js";
import { finishSync } from "../store/sync.js";

/** @typedef {import("../api.js").Schemas["Rating"]} Rating */

/** @param {string} game @returns {Partial<Rating>} */
export function keptRating(game) {
  return recallOwn(`rating-${game}`, {});
}

/** With all that this device has solved. Null if the server cannot say. @param {string} game */
export async function fetchRating(game) {
  await finishSync();
  const rating = await orNull(get("me/rating/", { query: { game } }));
  if (rating) rememberOwn(`rating-${game}`, rating);
  return rating;
}
