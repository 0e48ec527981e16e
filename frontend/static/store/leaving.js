// A player has left a space: they signed up, were merged into another, were signed out, or asked to be forgotten.
// What is there goes to their heir's space, which stays hidden until the heir plays here. With no heir it is erased.

/** @import {Save} from "../game/saves.js" */
import { cookie, dropCookie, setCookie } from "../cookies.js";
import { hasMoves } from "../game/saves.js";
import { newId } from "../ids.js";
import { GUEST, LEFT_COOKIE, noteGuestLeft, now, space } from "./account.js";
import { deleting, dropNotes, edit, readEntries } from "./database.js";
import { readable, upToDate } from "./entries.js";
import { merging, recoverJournal } from "./journal.js";
import { recall, remember } from "./local.js";
import { takeValues, valuesOf } from "./personal.js";

/** For what the server knows nothing of. Its own word comes first. @param {string} from @param {string} heir Or "". */
export function planLeaving(from, heir) {
  const plan = cookie(LEFT_COOKIE) || [from, heir, newId()].join(".");
  setCookie(LEFT_COOKIE, plan);
  return plan;
}

/** It may be repeated, and the cookie stays until it has worked. Small values move before the first wait. */
export async function followLeaving(news = cookie(LEFT_COOKIE)) {
  if (!news) return null;
  const [from, heir] = news.split(".");
  if (from === GUEST) noteGuestLeft(news);
  const wasPupil = Boolean(recall(`own:${from}:ticket`, ""));
  const isDone = from === heir || (await empty(from, heir));
  if (isDone && cookie(LEFT_COOKIE) === news) dropCookie(LEFT_COOKIE);
  return { isDone, wasPupil, wasErased: !heir, wasSignedOut: Boolean(heir) && heir !== space() };
}

/** @param {string} from @param {string} heir */
async function empty(from, heir) {
  if (heir) takeValues(valuesOf(from), heir);
  else for (const name of [...valuesOf(from), /** @type {const} */ ("embedded")]) remember(name, null);
  const staysInView = heir === space();
  if (!staysInView) for (const name of /** @type {const} */ (["has-won", "has-won-shikaku"])) remember(name, null);
  await recoverJournal();
  const all = upToDate(await readEntries(from));
  // An untouched board can be opened again, except one that Unlimited dealt.
  const going = readable(heir ? all : [])
    .filter(({ state, save }) => state !== "synced" || (staysInView && (heir === GUEST || !wasShown(save))))
    .map(({ save }) => save)
    .filter((save) => hasMoves(save) || save.mode === "unlimited");
  await dropNotes(from); // The cursor goes first, so that it never stands past a save that has gone.
  // One transaction moves them, so they are never in both places or in neither.
  const gone = heir ? readable(all) : all;
  const isStored = await edit([...going.map((save) => merging(heir, asJoining(save))), ...gone.map(deleting)]);
  if (!staysInView) await (await import("./kept.js").catch(() => null))?.forgetKeptFor(from);
  return isStored;
}

/** @param {Save} save */
function wasShown(save) {
  return save.logs.some(({ moves }) => moves.some((move) => move.do === "reveal"));
}

/**
 * The guest may have been someone else. So looking at a board adds no time to the heir, and a solution that was shown
 * counts from now on: it takes nothing from a solve that another device has yet to send. The server does the same.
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
