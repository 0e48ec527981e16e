// You: one game's rating and streak, and then the player's times, account and settings.

import { byId, onPress } from "../dom.js";
import { gameNamed } from "../game/games.js";
import { showKept } from "../offline/setting.js";
import { showStreak, startShell, withProgress } from "../pages/shell.js";
import { showTechniques } from "../practice/technique-list.js";
import { listRaces } from "../races/own-results.js";
import { showReminderSetting } from "../reminders/dialog.js";
import { findPlayer, isGuest, me } from "../store/account.js";
import { allResults } from "../store/progress.js";
import { sync } from "../store/sync.js";
import { fetchRating, keptRating } from "./rating.js";
import { drawRating } from "./rating-card.js";
import { drawStreak } from "./streak.js";
import { drawRecords, drawSolves } from "./times.js";
import { offerTransfer } from "./transfer.js";

const games = byId("games", HTMLFormElement);
let monthsBack = 0;

function showWho() {
  const isSignedIn = !isGuest() && sync.state !== "signed_out";
  byId("as-guest").hidden = isSignedIn;
  byId("signed-in").hidden = !isSignedIn;
  byId("account-note").textContent = isSignedIn ? (me().user?.email ?? "") : "";
  byId("admin-link").hidden = !isSignedIn || !me().user?.is_staff;
}

async function showRating() {
  const game = games.game.value;
  drawRating(keptRating(game), false);
  const fresh = await fetchRating(game);
  if (game === games.game.value) drawRating(fresh ?? keptRating(game), !fresh);
}

/** @param {string} game */
function chooseGame(game) {
  games.game.value = games.dataset.daily = game;
  monthsBack = 0;
  byId("for-me", HTMLAnchorElement).search = `difficulty=for-me&game=${game}`;
  drawRecords(game);
}

/** A link may lead to any part that folds. */
function openLinked() {
  const part = document.getElementById(location.hash.slice(1));
  if (part instanceof HTMLDetailsElement) part.open = true;
}

/** @param {string} game */
function switchTo(game) {
  chooseGame(game);
  history.replaceState(null, "", `?game=${game}${location.hash}`);
  drawStreak(game);
  showRating();
  showStreak();
}

/** Someone who plays one game alone should not be met by the other's empty cards. */
async function showOwnGame() {
  const [game, other] = new Set((await allResults()).filter(({ solve }) => solve).map((result) => result.game));
  if (game && !other && game !== games.game.value && !new URLSearchParams(location.search).has("game")) switchTo(game);
}

chooseGame(gameNamed(new URLSearchParams(location.search).get("game")));
games.addEventListener("change", () => switchTo(games.game.value));
startShell();
openLinked();
window.addEventListener("hashchange", openLinked);
for (const [id, step] of Object.entries({ earlier: 1, later: -1 })) {
  onPress(byId(id), () => {
    monthsBack += step;
    drawStreak(games.game.value, monthsBack);
  });
}
offerTransfer();
showWho();
showKept();
showReminderSetting();
window.addEventListener("account", showWho);
withProgress(() => drawStreak(games.game.value, monthsBack));
withProgress(showOwnGame);
withProgress(drawSolves);
withProgress(showRating);
withProgress(showTechniques);
if (await findPlayer()) listRaces();
