// The player's settings, kept in this browser. Each pupil on a shared tablet has their own.

import { isPupil, space } from "./account.js";
import { recall, remember } from "./local.js";

const DEFAULTS = {
  theme: "auto",
  timer: "shown",
  rating: "shown",
  mistakes: "auto",
  maths: "off",
  shading: "off",
  sounds: "off",
  vibration: "on",
};

/** What was chosen here and could not be stored. @type {Partial<typeof DEFAULTS>} */
let unstored = {};

/** A patch that is refused leaves no move, and so its teacher would not see a child trying it again and again. */
const FOR_PUPILS = { maths: "on", mistakes: "keep" };

/** They are read afresh each time, since another tab may have changed them. */
export function settings() {
  return { ...DEFAULTS, ...(isPupil() && FOR_PUPILS), ...recall(key(), {}), ...unstored };
}

/** Sends "settings" to the window. @param {Partial<typeof DEFAULTS>} changes */
export function changeSettings(changes) {
  const chosen = { ...settings(), ...changes };
  unstored = remember(key(), chosen) ? {} : chosen;
  apply();
}

/** Show what another tab changes. */
export function followSettings() {
  window.addEventListener("storage", (event) => event.key === `tatami:${key()}` && apply());
  window.addEventListener("pageshow", ({ persisted }) => persisted && apply());
}

/** @returns {import("./keys.js").DeviceKey} */
function key() {
  return isPupil() ? `own:${space()}:settings` : "settings";
}

function apply() {
  Object.assign(document.documentElement.dataset, settings());
  window.dispatchEvent(new Event("settings"));
}
