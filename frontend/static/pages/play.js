// A page with one given board: a daily, a numbered board or a shared one.

import { orNull } from "../api.js";
import { offerChallenges } from "../challenges/win-button.js";
import { offerGames } from "../dailies/switch.js";
import { byId, make, readJson } from "../dom.js";
/** @import {Daily} from "../game/saves.js" */
/** @import {Context} from "./solving/board.js" */
import { ofCollection } from "../game/games.js";
import { dailyOf } from "../game/saves.js";
import { findPlayer, today } from "../store/account.js";
import { resultsOn } from "../store/progress.js";
import { showStreakOnSolve } from "../streaks/win-panel.js";
import { formatDay, t } from "../words.js";
import { dailyPath, fetchDaily } from "./parts/dailies.js";
import { boardPath, listBoards, nextUnsolved } from "./parts/listing.js";
import { keepOffline } from "./shell/install.js";
import { showNotice } from "./shell/notices.js";
import { startShell } from "./shell.js";
import { openBoard } from "./solving/board.js";

startShell();
showStreakOnSolve();
offerChallenges();
/** @type {Context & {is_today?: boolean}} */
const context = readJson();
const open = new URLSearchParams(location.search).has("beat") ? await challengeOpener() : openBoard;
// The site's own boards keep their own names. With no network, a linked one still plays without its credit.
const credits = context.mode === "link" ? await import("./solving/credited.js").catch(() => null) : null;
const credited = credits?.withCredit(byId("table"), context) ?? context;
const { game } = (await open(byId("table"), credited, new AbortController().signal)).table;
credits?.keepCredit(context.code, game);

async function challengeOpener() {
  try {
    return (await import("../challenges/cover.js")).openChallenge;
  } catch {
    showNotice("challenge", t("Challenges could not be loaded. Reload when you have a connection."));
    return openBoard;
  }
}

/** A tab left open keeps its board, and offers the new one once the server has it. @param {Daily} shown */
async function watchForMidnight(shown, hasSaid = false) {
  if (today() > shown.day && !document.hidden) {
    const latest = await fetchDaily(shown.game, "today");
    if (latest && latest.date !== shown.day) {
      const href = dailyPath(shown.game, latest.date);
      const link = make("a", { href }, t("Play No. {number}", { number: latest.number }));
      return showNotice("midnight", t("A new daily is out."), link);
    }
    if (!latest && !hasSaid) {
      hasSaid = true;
      const day = formatDay(shown.day, { weekday: "long", day: "numeric", month: "long" });
      showNotice("midnight", t("This is the daily of {day}. Today’s needs a connection.", { day }));
    }
  }
  setTimeout(watchForMidnight, 5000, shown, hasSaid);
}

/** @param {Daily} daily */
async function offerGroups(daily) {
  const late = (await findPlayer()) && (await import("../groups/daily.js").catch(() => null));
  if (late) late.showGroups(daily, game); // With no network there are no groups to show.
}

async function pointToNext() {
  if (!game.position.over) return;
  const { section } = ofCollection(context.mode);
  const boards = (await orNull(listBoards(section, `${game.board.width}x${game.board.height}`))) ?? [];
  const next = nextUnsolved(boards, await resultsOn(boards), context.code);
  if (next) for (const id of ["next", "win-next"]) byId(id, HTMLAnchorElement).href = boardPath(section, next);
}

if (context.link !== location.pathname && !context.is_today) keepOffline(context.link);
const daily = dailyOf(context);
if (daily) offerGames(game);
if (daily) offerGroups(daily);
if (daily && context.is_today) watchForMidnight(daily);
if (context.mode === "catalog" || context.mode === "library") {
  pointToNext();
  game.addEventListener("change", pointToNext);
}
