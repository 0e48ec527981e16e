// The menu, with its settings.

import { byId, onPress } from "../../dom.js";
import { changeSettings, followSettings, settings } from "../../store/settings.js";

export function wireMenu() {
  followSettings();
  onPress(byId("open-menu"), () => byId("menu", HTMLDialogElement).showModal());
  for (const dialog of document.querySelectorAll("dialog")) {
    // The backdrop counts as the dialog itself. A press that began elsewhere, such as a winning drag, does not.
    dialog.addEventListener("pointerdown", (event) => event.target === dialog && dialog.close());
  }
  for (const select of byId("settings").querySelectorAll("select")) {
    const show = () => {
      select.value = /** @type {Record<string, string>} */ (settings())[select.name];
    };
    show();
    window.addEventListener("settings", show);
    select.addEventListener("change", () => changeSettings({ [select.name]: select.value }));
  }
}
