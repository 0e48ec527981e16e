// A page with one given board: a daily, a numbered board or a shared one.

import { orNull } from "../api.js";
import { offerChallenges } from "../challenges/win-button.js";
import { offerGames } from "../dailies/switch.js";
import { chooseDay, explainDay, readPage, watchForNextDay } from "../dailies/today.js";
import { countFirstPlay } from "../dashboard/first-plays.js";
import { byId } from "../dom.js";
/** @import {Daily} from "../game/saves.js" */
import { COLLECTIONS, ofCollection } from "../game/collections.js";
import { dailyOf } from "../game/saves.js";
import { late } from "../late.js";
import { offerReminders } from "../reminders/win-offer.js";
import { mayHaveGroups, today } from "../store/account.js";
import { resultsOn } from "../store/progress.js";
import { showStreakOnSolve } from "../streaks/win-panel.js";
import { t } from "../words.js";
import { boardPath, listBoards, nextUnsolved } from "./parts/listing.js";
import { keepOffline } from "./shell/install.js";
import { showNotice } from "./shell/notices.js";
import { startShell } from "./shell.js";
import { openBoard } from "./solving/board.js";

startShell();
showStreakOnSolve();
offerChallenges();
offerReminders();
const page = await readPage();
const context = await chooseDay(page);
if (location.hash.startsWith("#solve=")) await (await late(import("../embed/carried.js"))).takeCarried(context);
const open = new URLSearchParams(location.search).has("beat") ? await challengeOpener() : openBoard;
// The site's own boards keep their own names. With no network, a linked one still plays without its credit.
const credits = context.mode === "link" ? await late(import("./solving/credited.js")).catch(() => null) : null;
const credited = credits?.withCredit(byId("table"), context) ?? context;
const { game } = (await open(byId("table"), credited, new AbortController().signal)).table;
credits?.keepCredit(context.code, game);

async function challengeOpener() {
  try {
    return (await late(import("../challenges/cover.js"))).openChallenge;
  } catch {
    showNotice("challenge", t("Challenges could not be loaded. Reload when you have a connection."));
    return openBoard;
  }
}

/** @param {Daily} daily */
async function offerGroups(daily) {
  const groups = (await mayHaveGroups()) && (await late(import("../groups/daily.js")).catch(() => null));
  if (groups) groups.showGroups(daily, game); // With no network there are no groups to show.
}

async function pointToNext() {
  if (!game.position.over) return;
  const { section } = ofCollection(context.mode);
  const boards = (await orNull(listBoards(section, `${game.board.width}x${game.board.height}`))) ?? [];
  const next = nextUnsolved(boards, await resultsOn(boards), context.code);
  if (next) for (const id of ["next", "win-next"]) byId(id, HTMLAnchorElement).href = boardPath(section, next);
}

if (context.link !== location.pathname && !page.is_today) keepOffline(context.link);
const daily = dailyOf(context);
if (daily) offerGames(game);
if (daily) offerGroups(daily);
if (daily) explainDay(daily);
if (daily) countFirstPlay(game, daily.day);
if (daily && page.is_today) watchForNextDay(daily, today() > daily.day ? (dailyOf(page) ?? daily).day : daily.day);
if (COLLECTIONS.includes(context.mode)) {
  pointToNext();
  game.addEventListener("change", pointToNext);
}
