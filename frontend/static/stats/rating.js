// The player's private rating. The server works it out, and the last answer is kept for when it cannot be asked.

import { get, orNull } from "../api.js";
import { isPupil } from "../store/account.js";
import { recallOwn, rememberOwn } from "../store/personal.js";
import { settings } from "../store/settings.js";
import { finishSync } from "../store/sync.js";
import { t } from "../words.js";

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

/** What the latest solve did, if it is this board's. @param {string} game @param {string} code */
export async function ratedSolve(game, code) {
  const { latest, rating } = (await fetchRating(game)) ?? {};
  return rating && latest?.code === code ? { ...latest, rating } : null;
}

/** @param {{change: number | null, rating: number} | null} rated */
export function nameRise(rated) {
  if (!rated?.change || rated.change < 0 || isPupil() || settings().rating === "hidden") return "";
  return t("Your rating is up {change}, to {rating}", {
    change: rated.change,
    rating: rated.rating.toLocaleString(document.documentElement.lang),
  });
}
