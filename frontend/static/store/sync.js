// Keeps a player's saves level with the server, in the background: when to send, how much, and what a failure means.

/** @import {Save} from "../game/saves.js" */
/** @import {Outgoing} from "./exchange.js" */
import { asApiError } from "../api.js";
import { hasMoves, VERSION } from "../game/saves.js";
import { t } from "../words.js";
import { becomePlayer, doubtPlayer, findPlayer, GUEST, isLeaving, isPupil, playerId, space } from "./account.js";
import { edit, readByState, readShelf } from "./database.js";
import { readable } from "./entries.js";
import { asUpload, exchange, isLevel, loadCursor, refusing } from "./exchange.js";
import { resultsReady } from "./spaces.js";

/** @typedef {"saved" | "saving" | "retrying" | "offline" | "signed_out" | "unkept"} State "unkept": the server takes nothing. */

const BATCH_SAVES = 200;
/** The first batch passes on a 50 kbit/s uplink. Later ones follow how long the last took. */
const BYTES = { first: 64_000, most: 500_000 };
const SECONDS = { quick: 4, first: 20, most: 640 };
/** Moves go up when the player rests, but not more often than `apart`, and none waits longer than `most`. */
const WAIT = { rest: 12_000, apart: 60_000, most: 120_000, forRoom: 600_000 };
/** A teacher may be watching. */
const PUPILS_WAIT = 4000;

/** Sends "state" when `state` changes, and "refused" when the server turns a save down. */
export const sync = Object.assign(new EventTarget(), {
  /** @type {State} */
  state: "saved",
  refusal: "",
  /** Why it is "unkept". */
  trouble: "",
});

/** @type {Promise<void> | null} */
let running = null;
let wanted = false;
/** Only a look for news is wanted, which me/ may make needless. */
let isLook = false;
let timer = 0;
let failures = 0;
let [bytes, seconds] = [BYTES.first, SECONDS.first];
let [waitingSince, lastRest] = [0, -Infinity];

export function syncSoon() {
  if (!playerId() || (failures && timer)) return;
  if (!navigator.onLine) setState("offline");
  else if (sync.state === "saved") setState("saving");
  const now = performance.now();
  if (!timer) waitingSince = now;
  const most = isPupil() ? PUPILS_WAIT : WAIT.most;
  const due = Math.min(Math.max(now + WAIT.rest, lastRest + WAIT.apart), waitingSince + most);
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    lastRest = performance.now();
    syncNow();
  }, due - now);
}

/** Resolves when the saves are level, or the attempt has failed. */
export function syncNow() {
  stopTimer();
  isLook = false;
  wanted = true;
  running ??= run().finally(() => {
    running = null;
  });
  return running;
}

/** The same, for a page that is about to ask me/. */
export function lookForNews() {
  const isIdle = !running && !timer && sync.state === "saved";
  syncNow();
  isLook = isIdle;
}

/** The same, but with no request of its own when nothing waits. */
export function finishSync() {
  return timer ? syncNow() : (running ?? Promise.resolve());
}

/** Send a save this instant, since a page that is closing never gets to read its database. @param {Save} save */
export async function sendOnLeaving(save) {
  if (!playerId() || isLeaving() || ["signed_out", "unkept"].includes(sync.state)) return;
  stopTimer();
  try {
    /** @type {Outgoing} */
    const entry = { key: [space(), save.code, save.round, VERSION], save, change: 0 };
    const { again, refusals } = await exchange([entry], { seconds, outlivesPage: true });
    for (const detail of refusals) showRefusal(detail);
    if (again || (await waiting()).length) syncNow();
    else if (!timer && !running) setState("saved");
  } catch (error) {
    fail(error);
  }
}

async function run() {
  await resultsReady();
  await loadCursor();
  try {
    while (wanted) {
      wanted = false;
      if (!(await hasPlayer())) continue;
      if (isLook && !(await waiting()).length && (await isLevel()) && isLook) continue;
      const entries = await waiting();
      if (entries.length && sync.state === "saved") setState("saving");
      do await send(takeBatch(entries));
      while (entries.length);
      // A move that was being stored as this began has gone with it, and needs no sync of its own.
      if (timer && !(await waiting()).length) stopTimer();
    }
    failures = 0;
    if (!timer) setState("saved");
  } catch (error) {
    fail(error);
  }
}

/** A guest becomes a player at their first solve. One from store 2 does with any move. */
async function hasPlayer() {
  if (!(await findPlayer())) {
    const hasSolve = (await readShelf(GUEST, "all")).some(({ solve }) => solve);
    if (!hasSolve && !readable(await readByState(GUEST, "local")).some(({ save }) => hasMoves(save))) return false;
    if (sync.state === "saved") setState("saving");
    await becomePlayer();
  }
  return Boolean(playerId()) && !(space() === GUEST && isLeaving());
}

async function waiting() {
  return readable(await readByState(space(), "unsent", "local"));
}

/** @param {Outgoing[]} batch */
async function send(batch) {
  const began = performance.now();
  try {
    const { again, refusals } = await exchange(batch, { seconds });
    for (const detail of refusals) showRefusal(detail);
    wanted ||= again;
    if (performance.now() - began > SECONDS.quick * 1000) return;
    [bytes, seconds] = [Math.min(BYTES.most, Math.max(bytes, 1.5 * sizeOf(batch))), SECONDS.first];
  } catch (error) {
    const { status, code } = asApiError(error);
    // A proxy may have a limit of its own, and one that cuts off a slow upload may answer anything, or nothing.
    if (batch.length > 1 && navigator.onLine && status !== 429 && status !== 403) bytes = sizeOf(batch) / 4;
    if (code === "timeout" && batch.length <= 1) seconds = Math.min(SECONDS.most, seconds * 2);
    if (status !== 413 || !batch.length) throw error;
    if (batch.length > 1) wanted = true;
    else {
      await edit([refusing(batch[0])]);
      showRefusal(t("It is too large."));
    }
  }
}

/** Take from the list as many as may go at once, and at least one. @param {Outgoing[]} entries */
function takeBatch(entries) {
  let size = 0;
  const fitting = entries.slice(0, BATCH_SAVES).filter((entry, index) => {
    size += sizeOf([entry]);
    return index === 0 || size <= bytes;
  });
  return entries.splice(0, fitting.length);
}

/** @param {Outgoing[]} batch */
function sizeOf(batch) {
  return JSON.stringify(batch.map(asUpload)).length;
}

/** @param {unknown} error */
function fail(error) {
  const { code, message } = asApiError(error);
  const isUnknown = code === "signed_out" || code === "wrong_account";
  if (isUnknown && space() !== GUEST) return setState("signed_out");
  if (isUnknown) doubtPlayer(); // The next try finds who they are now, or makes them a player again.
  const isUnkept = code === "quota" || code === "no_cookies";
  sync.trouble = message;
  setState(
    isUnkept ? "unkept" : !navigator.onLine ? "offline" : code === "timeout" || isUnknown ? "saving" : "retrying",
  );
  stopTimer();
  const pause = Math.min(isPupil() ? PUPILS_WAIT : 60_000, 1000 * 2 ** failures++);
  timer = window.setTimeout(syncNow, (isUnkept ? WAIT.forRoom : pause) * (1 + Math.random()));
}

function stopTimer() {
  clearTimeout(timer);
  timer = 0;
}

/** @param {string} detail */
function showRefusal(detail) {
  sync.refusal = detail;
  sync.dispatchEvent(new Event("refused"));
}

/** @param {State} state */
function setState(state) {
  if (sync.state === state) return;
  sync.state = state;
  sync.dispatchEvent(new Event("state"));
}
