// Filling the display, and keeping it lit while nobody touches the computer.

import { onPress } from "../dom.js";
import { showBriefNotice } from "../pages/shell/notices.js";
import { t } from "../words.js";

/** @param {HTMLElement} control */
export function offerFullScreen(control) {
  control.hidden = !document.fullscreenEnabled; // An iPhone has it for videos only.
  onPress(control, () => {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch(() => showBriefNotice("full-screen", t("This browser did not allow full screen.")));
  });
  document.addEventListener("fullscreenchange", () => {
    control.textContent = document.fullscreenElement ? t("Leave full screen") : t("Full screen");
  });
}

/** A browser drops the lock when the page is hidden. It has none over plain HTTP, and may refuse one to save power. */
export function stayAwake() {
  const ask = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", ask);
  ask();
}
