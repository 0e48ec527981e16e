// Whose saves this page shows, and what the server last said about them.

/** @import {Schemas} from "../api.js" */
import { get, orNull, post } from "../api.js";
import { cookie } from "../cookies.js";
import { dayOf, ownDay } from "../game/streaks.js";
import { recall, remember } from "./local.js";

/** @typedef {Omit<Schemas["Me"], "now" | "cursor">} Me */

export const GUEST = "guest";
export const ACCOUNT_COOKIE = "tatami_account";
/** A sign-in sets it, and it stays until the player has said whether the guest's progress is theirs. */
export const UNASKED_COOKIE = "tatami_unasked";
/** "<space>.<heir>.<a name for this leaving>". leaving.js acts on it. */
export const LEFT_COOKIE = "tatami_left";
export const PUPIL_COOKIE = "tatami_pupil";
const CLOCK_TOLERANCE = 10_000;
/** @type {Schemas["Credits"]} */
const NO_CREDITS = { credited: [], forgiven: [] };

/** @type {{space: string, isPupil: boolean, me: Me, clockError: number, lastLeaving: string} | undefined} */
let account;
/** @type {Promise<boolean> | undefined} */
let asking;
/** @type {Schemas["Me"]["cursor"]} */
let reached;

function load() {
  const own = currentSpace();
  const known = { user: null, player: null, ...NO_CREDITS, shikaku: NO_CREDITS, ...recall(`me:${own}`, {}) };
  const isPupil = own !== GUEST && Boolean(cookie(PUPIL_COOKIE));
  return {
    space: own,
    isPupil,
    me: known,
    clockError: recall("clock-error", 0),
    lastLeaving: recall("guest-left", ""),
  };
}

function loaded() {
  account ??= load();
  return account;
}

/** The space of this page, which stays the same for as long as it is open. */
export function space() {
  return loaded().space;
}

/** The server sets the cookie at sign-in and clears it at sign-out, so this is known with no network. */
export function currentSpace() {
  return cookie(ACCOUNT_COOKIE) || GUEST;
}

/** Whether the player has no account. One who came by a link has a space of their own all the same. */
export function isGuest() {
  return space() === GUEST || me().player?.kind === "guest";
}

export function isPupil() {
  return loaded().isPupil;
}

/** The server's name for this page's player. The browser's own guest has none until they have something to keep. */
export function playerId() {
  return space() === GUEST ? me().player?.id : space();
}

/** The same, but the server is asked first if need be, since the browser's storage may have been erased. */
export async function findPlayer() {
  if (!playerId()) await (asking ?? refreshMe());
  return playerId();
}

/** Throws if the server cannot be reached, or refuses. */
export async function becomePlayer() {
  if ((await findPlayer()) || isLeaving()) return;
  const { player } = await post("guest/", {});
  if (player.kind === "guest" && !isLeaving()) notePlayer(player);
}

/** The server no longer knows the guest by that id. */
export function doubtPlayer() {
  notePlayer(null);
  asking = undefined;
}

/** Whether this page's player has gone from the browser, or is about to. Nothing more is sent for them. */
export function isLeaving() {
  const news = cookie(LEFT_COOKIE);
  const isNews = news.startsWith(`${GUEST}.`) && space() === GUEST && news !== loaded().lastLeaving;
  return currentSpace() !== space() || isNews || hasGuestLeft();
}

/** Whether another tab has emptied the guest's space. This page must not write an earlier guest's work back into it. */
export function hasGuestLeft() {
  return space() === GUEST && recall("guest-left", loaded().lastLeaving) !== loaded().lastLeaving;
}

/** @param {string} leaving */
export function noteGuestLeft(leaving) {
  loaded().lastLeaving = leaving;
  remember("guest-left", leaving);
  if (space() === GUEST) notePlayer(null);
}

/** @param {Me["player"]} player */
function notePlayer(player) {
  loaded().me = { ...me(), player };
  remember(`me:${space()}`, me());
}

export function me() {
  return loaded().me;
}

/** The days that were credited to this player, and forgiven for everyone, in one game's streak. @param {string} game */
export function creditsIn(game) {
  const { credited, forgiven, brought } = game === "shikaku" ? (me().shikaku ?? NO_CREDITS) : me();
  return { credited, forgiven, brought };
}

/** The time by the server's clock, as far as it is known. */
export function now() {
  return Math.max(0, Date.now() - loaded().clockError);
}

/** The day of the newest daily. */
export function newestDay() {
  return dayOf(now());
}

/** The player's own, which in the west may be the day before that. @param {number} [earliest] A time known to be past. */
export function today(earliest = 0) {
  const time = Math.max(now(), earliest);
  return ownDay(time, new Date(time).getTimezoneOffset());
}

/** Ask the server who is playing. False if it did not answer. */
export function refreshMe() {
  asking = askServer();
  return asking;
}

/** Most players have none, and need not ask for them. If the server does not say, they may have. */
export async function mayHaveGroups() {
  const isAnswered = me().in_groups || (await asking);
  return Boolean(playerId() && (me().in_groups || !isAnswered));
}

/** Where the player's saves stand on the server, by the answer that is on its way. */
export async function serverCursor() {
  return (await asking) ? reached : undefined;
}

async function askServer() {
  const [state, asked] = [loaded(), Date.now()];
  const reply = await orNull(get("me/"));
  if (!reply) return false;
  const { now: serverTime, cursor, ...answer } = reply;
  const error = Date.now() - serverTime;
  // A slow answer, or one that slept with the device, says little about the clock.
  if (Date.now() - asked < CLOCK_TOLERANCE) state.clockError = Math.abs(error) > CLOCK_TOLERANCE ? error : 0;
  remember("clock-error", state.clockError);
  // After a sign-in expires the server answers as to a guest, and the account's credits still hold.
  const isOurs = state.space === GUEST ? !answer.user && !isLeaving() : answer.player?.id === state.space;
  const shikaku = { ...answer.shikaku, credited: creditsIn("shikaku").credited };
  state.me = isOurs
    ? answer
    : { ...answer, player: state.me.player, pupil: state.me.pupil, credited: state.me.credited, shikaku };
  if (isOurs) remember(`me:${state.space}`, state.me);
  reached = isOurs ? cursor : undefined;
  return true;
}
