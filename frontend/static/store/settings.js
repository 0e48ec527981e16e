// The player's settings, kept in this browser.

import { recall, remember } from "./local.js";

const DEFAULTS = { theme: "auto", timer: "shown", mistakes: "auto", shading: "off" };

export const settings = { ...DEFAULTS, ...recall("settings", {}) };

/** Sends "settings" to the window. @param {Partial<typeof DEFAULTS>} changes */
export function changeSettings(changes) {
  remember("settings", Object.assign(settings, recall("settings", {}), changes));
  apply();
}

/** Take up what another tab has changed. */
export function followSettings() {
  const follow = () => {
    Object.assign(settings, recall("settings", {}));
    apply();
  };
  window.addEventListener("storage", ({ key }) => key === "tatami:settings" && follow());
  window.addEventListener("pageshow", ({ persisted }) => persisted && follow());
}

function apply() {
  Object.assign(document.documentElement.dataset, settings);
  window.dispatchEvent(new Event("settings"));
}
