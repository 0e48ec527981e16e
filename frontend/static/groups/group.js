// A group's page: one daily's table, its week, and the weeks before. The address holds the game and the day.

import { asApiError, get } from "../api.js";
import { byId, enable, onPress, readJson, setAttributes } from "../dom.js";
/** @import {ApiError, Schemas} from "../api.js" */
import { gameNamed, traitsOf } from "../game/games.js";
import { addDays, weekday } from "../game/streaks.js";
import { dailyPath } from "../pages/parts/dailies.js";
import { nameTag } from "../pages/parts/people.js";
import { redraw } from "../pages/parts/redraw.js";
import { keepLoading, turns } from "../pages/parts/refreshing.js";
import { removeNotice, showNotice } from "../pages/shell/notices.js";
import { startShell } from "../pages/shell.js";
import { followGroupRace } from "../races/open-races.js";
import { newestDay, today } from "../store/account.js";
import { formatDay, t, tn } from "../words.js";
import { groupPath } from "./cards.js";
import { offerCopies } from "./copies.js";
import { askNickname, inviteTo, offerMemberActions, openSettings } from "./dialogs.js";
import { rememberVisit } from "./memory.js";
import { ownDayQuery } from "./own-day.js";
import { offerReactions } from "./reactions.js";
import { openRecord } from "./record.js";
import { canOpen, dayRow } from "./rows.js";
import { drawWeek, forgetPastWeeks, loadPastWeeks } from "./weeks.js";

const LONG_NAME = 18;
/** @type {string} */
const id = readJson().id;
const root = byId("group");
const wide = matchMedia("(min-width: 50rem)");
const begin = turns();
const showRace = followGroupRace(id);
const query = new URLSearchParams(location.search);
/** No date means today, whichever day that has become. */
let wanted = { game: gameNamed(query.get("game")), date: query.get("date") ?? "" };
/** @type {{tables: Schemas["GroupTables"], asked: typeof wanted} | null} */
let shown = null;
let view = "day";
/** The tables that past weeks were last fetched beside. A late solve, or a new nickname, changes those too. */
let pastFor = {};
let offersInvite = location.hash === "#invite";

async function load() {
  const [isLatest, asked] = [begin(), wanted];
  const options = {
    parts: { group_id: id },
    query: { game: asked.game, ...(asked.date ? { date: asked.date } : ownDayQuery()) },
  };
  try {
    const tables = await get("groups/{group_id}/", options);
    if (!isLatest()) return;
    shown = { tables, asked };
    removeNotice("stale");
    rememberVisit(id);
  } catch (error) {
    if (!isLatest()) return;
    if (asApiError(error).status === 400 && asked.date) return choose({ date: "" });
    explain(asApiError(error));
  }
  draw();
}

/** @param {Partial<typeof wanted>} change @returns {Promise<void>} */
function choose(change) {
  wanted = { ...wanted, ...change };
  if (wanted.date === today() || wanted.date > newestDay()) wanted.date = "";
  setAttributes(root, { "aria-busy": "true" });
  return load();
}

/** A table that is on the page stays through a lost connection, but not for someone who may no longer see it. @param {ApiError} failure */
function explain({ status, code, message }) {
  const [isGone, isSignedOut] = [status === 404, code === "signed_out"];
  if (shown && !isGone && !isSignedOut) {
    wanted = shown.asked;
    return showNotice("stale", [message, t("These tables may be out of date.")].join(" "));
  }
  shown = null;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const why = isGone ? t("You are not in this group, or it no longer exists. Joining takes an invitation.") : message;
  byId("absent-why").textContent = isSignedOut
    ? t("This browser is in no group. Sign in, or ask for the group’s link.")
    : why;
  byId("retry").hidden = isGone || isSignedOut;
  byId("sign-in").hidden = !isSignedOut;
  byId("to-friends").hidden = false;
}

function draw() {
  byId("absent").hidden = Boolean(shown);
  setAttributes(root, { hidden: !shown, "aria-busy": false, "data-view": view });
  if (!shown) return showRace(null);
  const { tables, asked } = shown;
  const present = asked.date ? today() : tables.date;
  history.replaceState(null, "", groupPath(id, asked));
  byId("group-name").replaceChildren(nameTag(tables.name));
  byId("group-name").classList.toggle("long", tables.name.length > LONG_NAME);
  byId("group-size").textContent = tn("{count} member", "{count} members", tables.members);
  byId("invite").classList.toggle("primary", tables.members === 1);
  for (const radio of byId("game").querySelectorAll("input")) radio.checked = radio.value === tables.game;
  drawDay(tables, present);
  // One alone invites first, and one who has not played plays.
  showRace({ nickname: tables.nickname, hasPrimary: tables.members === 1 || !byId("play").hidden });
  offerCopies(tables, tables.date === present);
  drawWeek(tables, present, view === "week" || wide.matches ? openMember : null);
  if ((view === "past" || wide.matches) && pastFor !== tables) {
    pastFor = tables;
    loadPastWeeks(tables, openMember);
  }
  if (offersInvite) inviteTo(tables);
  offersInvite = false;
}

/** @param {Schemas["GroupTables"]} tables @param {string} present */
function drawDay({ day, date, game, created, members }, present) {
  const newest = today() < newestDay() && present === today() ? newestDay() : present;
  const isOver = date < addDays(newest, -1);
  byId("day-name").textContent = formatDay(date, { weekday: "short", day: "numeric", month: "short" });
  enable(byId("earlier"), date > addDays(created, -weekday(created) - 7));
  enable(byId("later"), date < newest);
  redraw(byId("day"), [day, isOver], () =>
    day.map((row) => dayRow(row, { isOver, press: canOpen(row) ? () => openMember(row) : undefined })),
  );
  const play = byId("play", HTMLAnchorElement);
  play.hidden = isOver || !day.some((row) => row.is_you && row.status === "unplayed");
  play.href = dailyPath(game, date === present ? undefined : date);
  play.textContent = date === present ? traitsOf(game).playToday() : t("Play this daily");
  play.classList.toggle("primary", !play.hidden && members > 1);
  byId("alone").hidden = members > 1;
}

/** @param {import("./rows.js").Row} row */
function openMember({ id, former_id, nickname }) {
  if (!shown || !nickname) return;
  if (!id) return former_id && askNickname(shown.tables, { id: former_id, nickname }, reloadAll);
  const member = { id, nickname };
  offerMemberActions(shown.tables, member, reloadAll);
  offerReactions(shown.tables, id, load);
  openRecord(shown.tables, member);
}

function reloadAll() {
  forgetPastWeeks();
  return load();
}

/** @param {number} days */
function step(days) {
  if (shown) choose({ date: addDays(wanted.date || today(), days) });
}

/** @param {string} bar @param {(value: string) => unknown} act */
function onPick(bar, act) {
  byId(bar).addEventListener("change", ({ target }) => target instanceof HTMLInputElement && act(target.value));
}

startShell();
onPick("game", (game) => choose({ game }));
onPick("views", (picked) => {
  view = picked;
  draw();
  if (wanted.date) choose({ date: "" });
});
onPress(byId("earlier"), () => step(-1));
onPress(byId("later"), () => step(1));
onPress(byId("retry"), load);
onPress(byId("invite"), async () => {
  if (!shown) return;
  const { invite } = shown.tables;
  inviteTo(shown.tables);
  await load(); // The owner may have replaced the link since it was fetched.
  if (shown && shown.tables.invite !== invite && byId("invite-dialog", HTMLDialogElement).open) inviteTo(shown.tables);
});
onPress(byId("manage"), () => shown && openSettings(shown.tables, reloadAll));
wide.addEventListener("change", draw);
keepLoading(load);
