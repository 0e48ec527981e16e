// The player's settings, kept in this browser.

import { recall, remember } from "./local.js";

const DEFAULTS = { theme: "auto", timer: "shown", mistakes: "auto", shading: "off", sounds: "off", vibration: "on" };

/** What was chosen here and could not be stored. @type {Partial<typeof DEFAULTS>} */
let unstored = {};

/** They are read afresh each time, since another tab may have changed them. */
export function settings() {
  return { ...DEFAULTS, ...recall("settings", {}), ...unstored };
}

/** Sends "settings" to the window. @param {Partial<typeof DEFAULTS>} changes */
export function changeSettings(changes) {
  const chosen = { ...settings(), ...changes };
  unstored = remember("settings", chosen) ? {} : chosen;
  apply();
}

/** Show what another tab changes. */
export function followSettings() {
  window.addEventListener("storage", ({ key }) => key === "tatami:settings" && apply());
  window.addEventListener("pageshow", ({ persisted }) => persisted && apply());
}

function apply() {
  Object.assign(document.documentElement.dataset, settings());
  window.dispatchEvent(new Event("settings"));
}
