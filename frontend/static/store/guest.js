// A guest's progress joins the account that signs in next, unless its player declines.

/** @import {Save} from "../game/saves.js" */
import { setCookie } from "../cookies.js";
import { hasMoves } from "../game/saves.js";
import { GUEST, isGuest, now, space } from "./account.js";
import { deleting, edit, readEntries } from "./database.js";
import { readable, upToDate } from "./entries.js";
import { merging } from "./journal.js";
import { recall, remember } from "./local.js";
import { valuesOf } from "./personal.js";

/** "asked" until the sign-in, and "signed-in" until the sign-out that ends it. */
const CHOICE = "guest-stays";
const TO_SIGN_IN = 3 * 86_400; // As long as an emailed link lasts.

export function guestStays() {
  return Boolean(recall(CHOICE, ""));
}

/** @param {boolean} stays */
export function chooseGuestStays(stays) {
  remember(CHOICE, stays ? "asked" : null);
  setCookie("tatami_guest_stays", "yes", stays ? TO_SIGN_IN : 0); // The server holds the guest's timed runs.
}

export async function guestHasProgress() {
  return valuesOf(GUEST).length > 0 || readable(upToDate(await readEntries(GUEST))).some(({ save }) => hasMoves(save));
}

/** Whether the guest joins this page's space. A refusal lasts for one sign-in. */
export function guestJoins() {
  if (isGuest() && String(recall(CHOICE, "")) === "signed-in") chooseGuestStays(false);
  if (!isGuest() && guestStays()) remember(CHOICE, "signed-in");
  return !isGuest() && !guestStays();
}

export async function adoptGuest() {
  const entries = readable(upToDate(await readEntries(GUEST)));
  if (!entries.length) return 0;
  // An untouched board can be opened again, except one that Unlimited dealt.
  const joining = entries.map(({ save }) => save).filter((save) => hasMoves(save) || save.mode === "unlimited");
  // One transaction moves them, so they are never in both places or in neither.
  const moved = await edit([...joining.map((save) => merging(space(), asJoining(save))), ...entries.map(deleting)]);
  return moved ? new Set(joining.filter(hasMoves).map((save) => save.code)).size : 0;
}

/**
 * The guest may have been someone else. So looking at a board adds no time to the account, and a solution that was
 * shown counts from now on: it takes nothing from a solve that another device has yet to send.
 * @param {Save} save @returns {Save}
 */
function asJoining(save) {
  const joined = now();
  const logs = save.logs.map(({ moves, elapsed }) => ({
    moves: moves.map((move) => (move.do === "reveal" ? { ...move, at: Math.max(move.at, joined) } : move)),
    elapsed: moves.length ? elapsed : 0,
  }));
  return { ...save, logs };
}
