// Whose saves this page shows, and what the server last said about them.

import { dayOf } from "../game/streaks.js";
import { asApiError, get } from "./api.js";
import { cookie, recall, remember } from "./local.js";

/** @typedef {{user: {id: string, email: string, is_staff: boolean} | null, credited: string[], forgiven: string[]}} Me */

export const GUEST = "guest";
export const ACCOUNT_COOKIE = "tatami_account";
const CLOCK_TOLERANCE = 10_000;

/** The server sets the cookie at sign-in and clears it at sign-out, so this is known with no network. */
export const space = currentSpace();
/** @type {Me} */
export const me = { user: null, credited: [], forgiven: [], ...recall(`me:${space}`, {}) };
let clockError = recall("clock-error", 0);

export function currentSpace() {
  return cookie(ACCOUNT_COOKIE) || GUEST;
}

/** The time by the server's clock, as far as it is known. */
export function now() {
  return Math.max(0, Date.now() - clockError);
}

export function today() {
  return dayOf(now());
}

/** Ask the server who is signed in. False if it did not answer. */
export async function refreshMe() {
  try {
    const asked = Date.now();
    const { now: serverTime, ...answer } = await get("me/");
    const error = Date.now() - serverTime;
    // A slow answer, or one that slept with the device, says little about the clock.
    if (Date.now() - asked < CLOCK_TOLERANCE) clockError = Math.abs(error) > CLOCK_TOLERANCE ? error : 0;
    remember("clock-error", clockError);
    // After a sign-in expires the server answers as to a guest, and the account's credits still hold.
    const isOurs = (answer.user?.id ?? GUEST) === space;
    Object.assign(me, answer, isOurs ? {} : { credited: me.credited });
    if (isOurs) remember(`me:${space}`, me);
    return true;
  } catch (error) {
    asApiError(error);
    return false;
  }
}
