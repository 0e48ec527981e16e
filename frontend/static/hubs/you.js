// The player's own page: their figures, their account and their settings.

import { byId } from "../dom.js";
import { showKept } from "../offline/setting.js";
import { startShell, withProgress } from "../pages/shell.js";
import { showTechniques } from "../practice/technique-list.js";
import { listRaces } from "../races/own-results.js";
import { showReminderSetting } from "../reminders/dialog.js";
import { findPlayer, isGuest, me } from "../store/account.js";
import { allResults, dailyRecord } from "../store/progress.js";
import { sync } from "../store/sync.js";
import { formatNumber } from "../words.js";

function showWho() {
  const isSignedIn = !isGuest() && sync.state !== "signed_out";
  byId("as-guest").hidden = isSignedIn;
  byId("signed-in").hidden = !isSignedIn;
  byId("account-note").textContent = isSignedIn ? (me().user?.email ?? "") : "";
  byId("admin-link").hidden = !isSignedIn || !me().user?.is_staff;
}

async function showFigures() {
  const [patches, shikaku, results] = await Promise.all([dailyRecord("patches"), dailyRecord("shikaku"), allResults()]);
  byId("current").textContent = formatNumber(patches.streak.current);
  byId("shikaku-current").textContent = formatNumber(shikaku.streak.current);
  byId("best").textContent = formatNumber(Math.max(patches.streak.best, shikaku.streak.best));
  byId("solved").textContent = formatNumber(results.filter(({ solve }) => solve).length);
}

startShell();
showWho();
showKept();
showReminderSetting();
window.addEventListener("account", showWho);
withProgress(showFigures);
withProgress(showTechniques);
if (await findPlayer()) listRaces();
