// Whose saves this page shows, and what the server last said about them.

/** @import {Schemas} from "../api.js" */
import { get, orNull } from "../api.js";
import { cookie } from "../cookies.js";
import { dayOf } from "../game/streaks.js";
import { recall, remember } from "./local.js";

/** @typedef {Omit<Schemas["Me"], "now">} Me */

export const GUEST = "guest";
export const ACCOUNT_COOKIE = "tatami_account";
/** A sign-in sets it, and it stays until the player has said whether the guest's progress is theirs. */
export const UNASKED_COOKIE = "tatami_unasked";
const CLOCK_TOLERANCE = 10_000;
/** @type {{credited: string[], forgiven: string[]}} */
const NO_CREDITS = { credited: [], forgiven: [] };

/** @type {{space: string, me: Me, clockError: number} | undefined} */
let account;

function load() {
  const own = currentSpace();
  const known = { user: null, ...NO_CREDITS, shikaku: NO_CREDITS, ...recall(`me:${own}`, {}) };
  return { space: own, me: known, clockError: recall("clock-error", 0) };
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

export function isGuest() {
  return space() === GUEST;
}

export function me() {
  return loaded().me;
}

/** The days that were credited to this player, and forgiven for everyone, in one game's streak. @param {string} game */
export function creditsIn(game) {
  const { credited, forgiven } = game === "shikaku" ? (me().shikaku ?? NO_CREDITS) : me();
  return { credited, forgiven };
}

/** The time by the server's clock, as far as it is known. */
export function now() {
  return Math.max(0, Date.now() - loaded().clockError);
}

export function today() {
  return dayOf(now());
}

/** Ask the server who is signed in. False if it did not answer. */
export async function refreshMe() {
  const [state, asked] = [loaded(), Date.now()];
  const reply = await orNull(get("me/"));
  if (!reply) return false;
  const { now: serverTime, ...answer } = reply;
  const error = Date.now() - serverTime;
  // A slow answer, or one that slept with the device, says little about the clock.
  if (Date.now() - asked < CLOCK_TOLERANCE) state.clockError = Math.abs(error) > CLOCK_TOLERANCE ? error : 0;
  remember("clock-error", state.clockError);
  // After a sign-in expires the server answers as to a guest, and the account's credits still hold.
  const isOurs = (answer.user?.id ?? GUEST) === state.space;
  const shikaku = { ...answer.shikaku, credited: creditsIn("shikaku").credited };
  state.me = isOurs ? answer : { ...answer, credited: state.me.credited, shikaku };
  if (isOurs) remember(`me:${state.space}`, state.me);
  return true;
}
