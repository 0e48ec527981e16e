// The fields of the settings, where a page has them.

import { changeSettings, followSettings, settings } from "../../store/settings.js";

export function wireSettings() {
  followSettings();
  for (const select of document.getElementById("settings")?.querySelectorAll("select") ?? []) {
    if (select.name === "language") continue;
    const show = () => {
      select.value = /** @type {Record<string, string>} */ (settings())[select.name];
    };
    show();
    window.addEventListener("settings", show);
    select.addEventListener("change", () => changeSettings({ [select.name]: select.value }));
  }
}
