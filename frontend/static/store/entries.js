// One board's entries in the database, one for each round, and how they change. Each function returns a new list.

/** @import {Save} from "../game/saves.js" */
import { isSave, readStored, readSynced } from "../game/checks.js";
import { contains, dailyOf, merge, VERSION } from "../game/saves.js";

/**
 * @typedef {"local" | "unsent" | "synced" | "refused" | "unread" | "sent"} State
 *   "unread" ones wait, untouched, for a release that can read them. Store 1 has "sent" for "synced", and store 2 has
 *   "local" for a guest's "unsent".
 * @typedef {[space: string, code: string, round: number, version: number | string]} Key
 * @typedef {{key: Key, save: Save, state: State, change: number, onTime: boolean, sentMoves?: number}} Entry
 *   `change` and `onTime` are from the server's last word on it, and `sentMoves` the length of its one log then.
 * @typedef {{save: any, change: number, on_time: boolean}} Stored A save as the server has it.
 */

/** The rounds that this release can play. @param {Entry[]} entries */
export function readable(entries) {
  return entries.filter(({ key, save }) => key[3] === VERSION && isSave(save) && save.code === key[1]);
}

/** Bring entries that other releases left up to date. @param {Entry[]} entries */
export function upToDate(entries) {
  const waiting = entries.filter(({ state, save }) => state === "unread" && readSynced(save));
  const others = entries.filter((entry) => !waiting.includes(entry)).map(inPresentForm);
  return waiting.reduce((all, { key, save }) => withSave(all, key[0], /** @type {Save} */ (readSynced(save))), others);
}

/** Merge in what was played here. @param {Entry[]} entries @param {string} owner @param {Save} save */
export function withSave(entries, owner, save) {
  return changeRound(entries, owner, save, (ours, key) => {
    const state = ours?.state === "local" ? "local" : "unsent"; // Which still makes its guest a player.
    if (!ours) return { key, save: merge(save, save), state, change: 0, onTime: false };
    return contains(ours.save, save) ? ours : { ...ours, save: merge(ours.save, save), state };
  });
}

/** Merge in the server's copy. A save leaves the outbox only when that holds all of it. @param {Entry[]} entries @param {string} owner @param {Stored} stored */
export function withStored(entries, owner, { save: theirs, change, on_time: onTime }) {
  const save = readSynced(theirs);
  if (!save) {
    /** @type {Key} */
    const key = [owner, String(theirs.code), Number(theirs.round) || 0, `synced ${theirs.v}`];
    return [...without(entries, key), /** @type {Entry} */ ({ key, save: theirs, state: "unread", change, onTime })];
  }
  return changeRound(entries, owner, save, (ours, key) => {
    if (ours && ours.change > change && contains(ours.save, save)) return ours; // A reply that was overtaken.
    const state = !ours || contains(save, ours.save) ? "synced" : ours.state === "refused" ? "refused" : "unsent";
    const sentMoves = save.logs.length === 1 ? save.logs[0].moves.length : 0;
    return { key, save: merge(ours?.save ?? save, save), state, change, onTime, sentMoves };
  });
}

/** @param {Entry[]} entries @param {Key} key @param {Partial<Entry>} fields */
export function withFields(entries, key, fields) {
  return entries.map((entry) => (String(entry.key) === String(key) ? { ...entry, ...fields } : entry));
}

/** @param {Entry[]} entries @param {Key} key */
export function without(entries, key) {
  return entries.filter((entry) => String(entry.key) !== String(key));
}

/** @param {Entry} entry @returns {Entry} */
function inPresentForm(entry) {
  const save = entry.key[3] === VERSION && readStored(entry.save);
  if (!save) return entry;
  // Store 1 dropped a Shikaku daily's day. The server's answer brings it back.
  const lacksDay = save.mode === "daily" && !dailyOf(save);
  const asItWas = entry.state !== "sent" ? entry.state : lacksDay ? "unsent" : "synced";
  const state = save === entry.save ? asItWas : "unsent";
  return save === entry.save && state === entry.state ? entry : { ...entry, save, state };
}

/**
 * What lies in the round's place and cannot be read gives way. It is kept aside if a newer release may have written it.
 * @param {Entry[]} entries @param {string} owner @param {Save} save @param {(ours: Entry | undefined, key: Key) => Entry} change
 * @returns {Entry[]}
 */
function changeRound(entries, owner, { code, round }, change) {
  /** @type {Key} */
  const key = [owner, code, round, VERSION];
  const there = entries.filter((entry) => String(entry.key) === String(key));
  const [ours] = readable(there);
  const kept = [...without(entries, key), change(ours, key)];
  if (ours || !Array.isArray(there[0]?.save?.logs)) return kept;
  /** @type {Key} */
  const aside = [owner, code, round, `aside ${Date.now()}`];
  return [...kept, { ...there[0], key: aside, state: "unread" }];
}
