// Work that a link brings from an embedded board.

import { button } from "../dom.js";
import { readStored } from "../game/checks.js";
import { newSave } from "../game/saves.js";
import { removeNotice, showNotice } from "../pages/shell/notices.js";
import { tellAll } from "../store/changes.js";
import { keep } from "../store/journal.js";
import { savesReady } from "../store/spaces.js";
import { syncNow } from "../store/sync.js";
import { t } from "../words.js";

/** Anyone could write such a link, so one that did not come straight from our own frame is asked about. @param {import("../game/saves.js").Origin} origin */
export async function takeCarried(origin) {
  const carried = read(location.hash.slice("#solve=".length));
  history.replaceState(history.state, "", location.pathname + location.search);
  if (carried?.code !== origin.code)
    return showNotice("carried", t("The work in this link is damaged, so it was left out."));
  const take = async () => {
    removeNotice("carried");
    await savesReady();
    await keep({ ...newSave(origin, carried.opened), logs: carried.logs });
    tellAll([origin.code]);
    syncNow();
  };
  if (document.referrer.startsWith(`${location.origin}/`)) return take();
  showNotice("carried", t("This link holds work on this board."), button(t("It is mine"), take, { class: "link" }));
}

/** @param {string} text */
function read(text) {
  try {
    return readStored(JSON.parse(decodeURIComponent(text)));
  } catch {
    return null;
  }
}
