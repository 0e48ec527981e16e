// What differs between the two games. puzzles/games.py is the server's table.

import { t, tn } from "../words.js";

const TRAITS = {
  patches: {
    /** Of its daily's route names. */
    prefix: "",
    dailyApi: /** @type {const} */ ("daily/{day}/"),
    /** The main daily goes without the game's name, in addresses too. */
    query: "",
    name: () => t("Patches"),
    unlimited: () => t("Unlimited Patches"),
    /** @param {string} day */
    dailyOf: (day) => t("Daily, {day}", { day }),
    /** @param {number} days */
    streak: (days) => tn("{count}-day streak", "{count}-day streak", days),
    playToday: () => t("Play today’s Patches"),
    sharedDailies: () => t("Patches dailies on which you both have a rank."),
    numbersLabel: () => t("Numbers in the catalog"),
  },
  shikaku: {
    prefix: "shikaku_",
    dailyApi: /** @type {const} */ ("daily/shikaku/{day}/"),
    query: "?game=shikaku",
    name: () => t("Shikaku"),
    unlimited: () => t("Unlimited Shikaku"),
    /** @param {string} day */
    dailyOf: (day) => t("Shikaku daily, {day}", { day }),
    /** @param {number} days */
    streak: (days) => tn("{count}-day Shikaku streak", "{count}-day Shikaku streak", days),
    playToday: () => t("Play today’s Shikaku"),
    sharedDailies: () => t("Shikaku dailies on which you both have a rank."),
    numbersLabel: () => t("Numbers in the Shikaku library"),
  },
};

export const GAMES = Object.keys(TRAITS);
export const [MAIN_GAME] = GAMES;

/** @param {string} game */
export function traitsOf(game) {
  return TRAITS[/** @type {keyof typeof TRAITS} */ (game)];
}

/** The game that an address or a stored choice names, or else the main one. @param {unknown} text */
export function gameNamed(text) {
  return GAMES.find((game) => game === text) ?? MAIN_GAME;
}
