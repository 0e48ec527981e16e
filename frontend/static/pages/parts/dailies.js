// Where each game's daily is, on the site and in the API.

import { get, orNull } from "../../api.js";
import { traitsOf } from "../../game/games.js";
import { route } from "../../routes.js";

/** With no day, the page that always has today's. @param {string} game @param {string} [day] */
export function dailyPath(game, day) {
  const { prefix } = traitsOf(game);
  return day ? route(`${prefix}daily`, { day }) : route(`${prefix}today`);
}

/** Null if the server does not answer. @param {string} game @param {string} day Or "today". */
export function fetchDaily(game, day) {
  return orNull(get(traitsOf(game).dailyApi, { parts: { day } }));
}

/** @param {string} game @param {string} day */
export function fetchTimes(game, day) {
  return orNull(get(`${traitsOf(game).dailyApi}times/`, { parts: { day } }));
}
