// The saves, results and cursors in IndexedDB. What it cannot take is held in memory, so that play and sync go on.

/** @import {Entry, State} from "./entries.js" */
/** @import {BoardEntries, Result, Shelf} from "./results.js" */
/** @import {Stores} from "./transactions.js" */
import { hasGuestLeft } from "./account.js";
import { upToDate } from "./entries.js";
import { areWhole, belongsOn, dropResults, markWhole, readResults, resultFrom, writeResults } from "./results.js";
import { answerTo, keysFrom, transact } from "./transactions.js";

/** @typedef {{owner: string, code: string, change: (entries: Entry[]) => Entry[]}} Edit A change to one board. */

const BOARDS_AT_ONCE = 200;

/** Sends "failed" when something could not be stored. */
export const storage = new EventTarget();
/** @type {Map<string, BoardEntries>} */
const unstored = new Map();
let hasMisread = false;

/** All of a space's entries, or those of one board. @param {string} owner @param {string} [code] */
export async function readEntries(owner, code) {
  const stored = await read(({ saves }) => answerTo(saves.getAll(keysFrom(code ? [owner, code] : [owner]))));
  return withUnstored(stored ?? [], ({ key }) => key[0] === owner && (!code || key[1] === code));
}

/** @param {string} owner @param {State[]} states */
export async function readByState(owner, ...states) {
  const stored = await read(({ saves }) =>
    Promise.all(states.map((state) => answerTo(saves.index("state").getAll([owner, state])))),
  );
  return withUnstored(stored?.flat() ?? [], ({ key, state }) => key[0] === owner && states.includes(state));
}

/** @param {string} owner @param {Shelf} shelf @returns {Promise<Result[]>} */
export async function readShelf(owner, shelf) {
  const stored = (await read(({ cursors }) => readResults(cursors, owner, shelf))) ?? [];
  if (!unstored.size) return stored;
  const held = [...unstored.values()]
    .filter((board) => board.owner === owner)
    .map(({ entries }) => resultFrom(entries));
  return [
    ...stored.filter(({ code }) => !unstored.has(nameOf({ owner, code }))),
    ...held.filter((r) => belongsOn(r, shelf)),
  ];
}

/**
 * Read, change and write boards with their results in one transaction, so that two tabs cannot overwrite each other.
 * @param {Edit[]} edits @returns {Promise<boolean>} Whether they were stored.
 */
export async function edit(edits) {
  if (hasGuestLeft()) return false;
  /** @type {Map<string, Edit[]>} */
  const boards = new Map();
  for (const one of edits) boards.set(nameOf(one), [...(boards.get(nameOf(one)) ?? []), one]);
  /** @type {(entries: Entry[], changes: Edit[]) => BoardEntries} */
  const changed = (entries, changes) => {
    const { owner, code } = changes[0];
    return { owner, code, entries: changes.reduce((all, { change }) => change(all), upToDate(entries)) };
  };
  /** @type {Map<string, Entry[]>} */
  const seen = new Map();
  const isStored = await transact("readwrite", async ({ saves, cursors }) => {
    const written = [...boards].map(async ([name, changes]) => {
      const before = await answerTo(saves.getAll(keysFrom([changes[0].owner, changes[0].code])));
      seen.set(name, before);
      const after = changed(before, changes);
      for (const entry of before) if (!after.entries.includes(entry)) saves.delete(entry.key);
      for (const entry of after.entries) if (!before.includes(entry)) saves.put({ ...entry, space: after.owner });
      return after;
    });
    await writeResults(cursors, await Promise.all(written));
    return true;
  }).catch(() => false);
  for (const [name, changes] of boards) {
    const held = unstored.get(name)?.entries;
    if (held || !isStored) unstored.set(name, changed(held ?? seen.get(name) ?? [], changes));
  }
  if (!isStored) storage.dispatchEvent(new Event("failed"));
  return isStored;
}

/** An edit that deletes an entry, unless another tab has changed it since it was read. @param {Entry} entry @returns {Edit} */
export function deleting(entry) {
  const texts = [entry, ...upToDate([entry])].map(({ key, save }) => JSON.stringify([key, save]));
  /** @param {Entry} other */
  const isOther = ({ key, save }) => !texts.includes(JSON.stringify([key, save]));
  return { owner: entry.key[0], code: entry.key[1], change: (entries) => entries.filter(isOther) };
}

/** Count into the results what another release has stored: everything, if this version of them is new here. @param {string} owner */
export async function catchUp(owner) {
  const isWhole = await read(({ cursors }) => areWhole(cursors, owner));
  const entries = await (isWhole ? readByState(owner, "sent", "unsent", "refused", "unread") : readEntries(owner));
  const codes = [...new Set(entries.map(({ key }) => key[1]))];
  // A few at a time, so that the board in play does not wait for them all.
  while (codes.length)
    await edit(codes.splice(0, BOARDS_AT_ONCE).map((code) => ({ owner, code, change: (all) => all })));
  if (!isWhole) await note(({ cursors }) => markWhole(cursors, owner));
}

/** Where each player's sync has got to, by its space. @returns {Promise<{space: string, cursor: unknown}[]>} */
export async function readCursors() {
  // A cursor's key is text, which sorts before the lists that name results.
  return (await read(({ cursors }) => answerTo(cursors.getAll(IDBKeyRange.upperBound([], true))))) ?? [];
}

/** @param {string} owner @param {unknown} cursor */
export function writeCursor(owner, cursor) {
  return note(({ cursors }) => cursors.put({ space: owner, cursor }));
}

/** Forget all about a space but its entries. @param {string} owner */
export function dropNotes(owner) {
  return note(({ cursors }) => {
    cursors.delete(owner);
    dropResults(cursors, owner);
  });
}

/** Note how far the entries have got, unless that would pass over some that only this page holds or that it never saw. @param {(stores: Stores) => unknown} work */
async function note(work) {
  if (!unstored.size && !hasMisread && !hasGuestLeft()) await transact("readwrite", work).catch(() => null);
}

/** @template T @param {(stores: Stores) => Promise<T>} work */
function read(work) {
  return transact("readonly", work).catch(() => {
    hasMisread = true;
    storage.dispatchEvent(new Event("failed"));
    return null;
  });
}

/** @param {Entry[]} stored @param {(entry: Entry) => boolean} matches */
function withUnstored(stored, matches) {
  const held = [...unstored.values()].flatMap(({ entries }) => entries);
  return [
    ...stored.filter(({ key: [owner, code] }) => !unstored.has(nameOf({ owner, code }))),
    ...held.filter(matches),
  ];
}

/** @param {{owner: string, code: string}} board */
function nameOf({ owner, code }) {
  return `${owner} ${code}`;
}
