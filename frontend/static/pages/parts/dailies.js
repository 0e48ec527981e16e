// Where each game's daily is, on the site and in the API.

import { get, orNull } from "../../api.js";
import { route } from "../../routes.js";

/** With no day, the page that always has today's. @param {string} game @param {string} [day] */
export function dailyPath(game, day) {
  if (game === "shikaku") return day ? route("shikaku_daily", { day }) : route("shikaku_today");
  return day ? route("daily", { day }) : route("today");
}

/** Null if the server does not answer. @param {string} game @param {string} day Or "today". */
export function fetchDaily(game, day) {
  return orNull(get(game === "shikaku" ? "daily/shikaku/{day}/" : "daily/{day}/", { parts: { day } }));
}

/** @param {string} game @param {string} day */
export function fetchTimes(game, day) {
  return orNull(get(game === "shikaku" ? "daily/shikaku/{day}/times/" : "daily/{day}/times/", { parts: { day } }));
}
