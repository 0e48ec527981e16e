// Says that a page needs a connection for as long as the device has none, before anything is tried.

import { t } from "../../words.js";

/** @param {HTMLElement} note @param {string} need A whole sentence. */
export function sayWhileOffline(note, need) {
  const show = () => {
    note.textContent = navigator.onLine ? "" : [t("You are offline."), need].join(" ");
  };
  for (const type of ["online", "offline"]) window.addEventListener(type, show);
  if (!navigator.onLine) show();
}
