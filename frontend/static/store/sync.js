// Keeps an account's saves level with the server, in the background.

/** @import {Save} from "../game/saves.js" */
/** @import {Edit, Entry} from "./database.js" */
import { contains, isSave, merge } from "../game/saves.js";
import { GUEST, space } from "./account.js";
import { asApiError, post } from "./api.js";
import { edit, readByState, readCursors, readEntries, writeCursor } from "./database.js";
import { announceArrival, keyFor, readable } from "./progress.js";
import { savesReady } from "./spaces.js";

/** @typedef {{save: Save, change: number, on_time: boolean}} Stored */

/** @typedef {"saved" | "saving" | "offline" | "signed_out"} State */

const BATCH_SAVES = 200;
const BATCH_BYTES = 500_000;
const AFTER_A_MOVE = 1500;

/** Sends "state" when `state` changes, and "refused" when the server turns a save down. */
export const sync = Object.assign(new EventTarget(), {
  /** @type {State} */
  state: "saved",
  refusal: "",
});

/** @type {Promise<void> | null} */
let running = null;
let wanted = false;
let timer = 0;
let failures = 0;
/** @type {unknown} */
let cursor;

export function syncSoon() {
  if (space === GUEST) return;
  if (sync.state === "saved") setState("saving");
  timer ||= window.setTimeout(syncNow, AFTER_A_MOVE);
}

/** Resolves when the saves are level, or the attempt has failed. */
export function syncNow() {
  clearTimeout(timer);
  timer = 0;
  if (space === GUEST) return Promise.resolve();
  wanted = true;
  running ??= run().finally(() => {
    running = null;
  });
  return running;
}

async function run() {
  await savesReady;
  cursor ??= (await readCursors()).find((row) => row.space === space)?.cursor ?? null;
  try {
    while (wanted) {
      wanted = false;
      if (await exchange()) wanted = true;
    }
    failures = 0;
    if (!timer) setState("saved");
  } catch (error) {
    const { code } = asApiError(error);
    if (code === "signed_out" || code === "wrong_account") return setState("signed_out");
    setState("offline");
    timer ||= window.setTimeout(syncNow, Math.min(60_000, 1000 * 2 ** failures++) * (1 + Math.random()));
  }
}

/** Send one batch and take in the reply. True if there is more to send or to fetch. */
async function exchange() {
  const unsent = readable(await readByState(space, "unsent"));
  const batch = firstBatch(unsent);
  if (batch.length && sync.state === "saved") setState("saving");
  const reply = await post("sync/", { account: space, cursor, saves: batch.map(({ save }) => save) }).catch((error) => {
    if (asApiError(error).status !== 413) throw error;
    const results = batch.map(() => ({ status: "refused", detail: "It is too large." }));
    return { results, saves: [], cursor };
  });
  if (reply.reset) {
    // Every entry forgets its number, or replies from the restored server would look overtaken.
    const all = await readEntries([space]);
    await edit(all.map(({ key }) => [key, (stored) => stored && { ...stored, state: "unsent", change: 0 }]));
  }
  const answered = batch.map((entry, index) => {
    const result = reply.results[index];
    return result.status === "accepted" && isSave(result.save) ? receiving(result) : refusing(entry, result.detail);
  });
  const arrived = reply.saves.filter((/** @type {Stored} */ { save }) => isSave(save)).map(receiving);
  if (answered.length + arrived.length) {
    await edit(answered);
    await edit(arrived);
    announceArrival();
  }
  cursor = reply.cursor;
  await writeCursor(space, cursor);
  return reply.more || reply.reset || batch.length < unsent.length;
}

/** @param {Entry[]} entries */
function firstBatch(entries) {
  let bytes = 0;
  return entries.slice(0, BATCH_SAVES).filter(({ save }, index) => {
    bytes += JSON.stringify(save).length;
    return index === 0 || bytes < BATCH_BYTES;
  });
}

/** A save leaves the outbox only when the server's copy holds all of it. @param {Stored} theirs @returns {Edit} */
function receiving({ save, change, on_time }) {
  const key = keyFor(space, save);
  return [
    key,
    (stored) => {
      const ours = stored && isSave(stored.save) ? stored : null;
      if (ours && ours.change > change && contains(ours.save, save)) return ours; // A reply that was overtaken.
      const state = !ours || contains(save, ours.save) ? "sent" : ours.state === "refused" ? "refused" : "unsent";
      return { key, save: merge(ours?.save ?? save, save), state, change, onTime: on_time };
    },
  ];
}

/** @param {Entry} entry @param {string} detail @returns {Edit} */
function refusing(entry, detail) {
  sync.refusal = detail;
  sync.dispatchEvent(new Event("refused"));
  return [entry.key, (stored) => stored && { ...stored, state: "refused" }];
}

/** @param {State} state */
function setState(state) {
  if (sync.state === state) return;
  sync.state = state;
  sync.dispatchEvent(new Event("state"));
}
