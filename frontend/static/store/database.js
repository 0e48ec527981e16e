// The saves and cursors in IndexedDB. What it cannot take is held in memory, so that play and sync go on.

import { recall, remember } from "./local.js";
/** @import {Save} from "../game/saves.js" */
import { transact } from "./transactions.js";

/**
 * @typedef {[space: string, code: string, round: number, version: number]} Key
 * @typedef {{key: Key, save: Save, state: "unsent" | "sent" | "refused", change: number, onTime: boolean}} Entry
 *   `change` and `onTime` are the server's, from its last word on this save.
 * @typedef {[Key, (stored: Entry | undefined) => Entry | undefined]} Edit Returning nothing deletes.
 */

/** Sends "failed" when something could not be stored. */
export const storage = new EventTarget();
/** @type {Map<string, Entry>} */
const unstored = new Map();
let hasMisread = false;

/** The entries whose key starts with the prefix. @param {string[]} prefix */
export function readEntries(prefix) {
  return read(null, prefix, ({ key }) => prefix.every((part, index) => key[index] === part));
}

/** @param {string} space @param {Entry["state"]} state */
export function readByState(space, state) {
  return read("state", [space, state], (entry) => entry.key[0] === space && entry.state === state);
}

/** @param {string} space */
export function readDailies(space) {
  return read("date", [space], (entry) => entry.key[0] === space && Boolean(entry.save.date));
}

/**
 * Read, change and write entries in one transaction, so that two tabs cannot overwrite each other.
 * @param {Edit[]} edits @returns {Promise<boolean>} Whether they were stored.
 */
export async function edit(edits) {
  /** @type {Map<string, Entry | undefined>} */
  const seen = new Map();
  try {
    await transact("saves", "readwrite", (store) => {
      for (const [key, change] of edits) {
        const request = store.get(key);
        request.onsuccess = () => {
          seen.set(String(key), request.result);
          const entry = change(request.result);
          try {
            if (entry) store.put({ ...entry, space: key[0] });
            else store.delete(key);
          } catch {
            store.transaction.abort();
          }
        };
      }
    });
    for (const [key, change] of edits) if (unstored.has(String(key))) hold(key, change(unstored.get(String(key))));
    return true;
  } catch {
    for (const [key, change] of edits) hold(key, change(unstored.get(String(key)) ?? seen.get(String(key))));
    storage.dispatchEvent(new Event("failed"));
    return false;
  }
}

/** Delete an entry, unless another tab has changed it since it was read. @param {Entry} entry @returns {Edit} */
export function deleting(entry) {
  return [entry.key, (stored) => (JSON.stringify(stored?.save) === JSON.stringify(entry.save) ? undefined : stored)];
}

/** Ask the browser not to clear the saves when it runs short of room. Once only, since Firefox asks the player. */
export function askToKeep() {
  if (!recall("asked-to-keep", false)) navigator.storage?.persist?.().catch(() => {});
  remember("asked-to-keep", true);
}

/** Where each account's sync has got to, by its space. @returns {Promise<{space: string, cursor: unknown}[]>} */
export async function readCursors() {
  return (await transact("cursors", "readonly", (store) => store.getAll()).catch(() => null)) ?? [];
}

/** Undefined forgets the account. @param {string} space @param {unknown} cursor */
export async function writeCursor(space, cursor) {
  if (unstored.size || hasMisread) return; // It would pass over saves that only this page holds, or that it never saw.
  await transact("cursors", "readwrite", (store) => {
    return cursor === undefined ? store.delete(space) : store.put({ space, cursor });
  }).catch(() => null);
}

/** @param {Key} key @param {Entry | undefined} entry */
function hold(key, entry) {
  if (entry) unstored.set(String(key), entry);
  else unstored.delete(String(key));
}

/** @param {string | null} index @param {string[]} prefix @param {(entry: Entry) => boolean} matches */
async function read(index, prefix, matches) {
  /** @type {Entry[]} */
  const stored = await transact("saves", "readonly", (store) => {
    return (index ? store.index(index) : store).getAll(IDBKeyRange.bound(prefix, [...prefix, []]));
  }).catch(() => {
    hasMisread = true;
    storage.dispatchEvent(new Event("failed"));
    return [];
  });
  return [...stored.filter(({ key }) => !unstored.has(String(key))), ...[...unstored.values()].filter(matches)];
}
