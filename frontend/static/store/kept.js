// What is kept for play with no network: the solver's walks, and spare Unlimited boards. All of it can be fetched again.
// It has a database of its own, so that it outlives a release and never holds up a save. It records no move and no time.

/** @import {Schemas} from "../api.js" */
import { currentSpace, GUEST } from "./account.js";
import { answerTo, transactOn } from "./transactions.js";

/**
 * @typedef {object} Kept A board that is wanted offline.
 * @property {string} code
 * @property {number} wanted Higher for one that was wanted more recently.
 * @property {number} bytes Of its walk, or 0 while it has none.
 * @property {string | null} language Of the server's answer, which may have been that it has no walk. Null until then.
 * @property {boolean} pinned The player asked to keep its chapter.
 * @property {string | null} owner The space that it tells of. Null for a board that the site publishes.
 * @property {Spare | null} spare Until Unlimited deals it.
 */
/** @typedef {{kind: string, difficulty: Schemas["Board"]["difficulty"], title?: string}} Spare `kind` is what was asked for. */
/** @typedef {{boards: IDBObjectStore, walks: IDBObjectStore}} Stores */

/** Past either, the least recently wanted go. Pinned boards are counted apart, and never go. */
export const MOST = { boards: 300, bytes: 8_000_000, pinnedBytes: 24_000_000 };

const DATABASE = { open, names: ["boards", "walks"] };

/** How much is kept. Nothing, if the browser's storage is blocked. @returns {Promise<{bytes: number, boards: number}>} */
export async function sizeKept() {
  const held = (await listKept().catch(() => [])).filter(({ bytes }) => bytes);
  return { bytes: bytesOf(held), boards: held.length };
}

/** Drop it all, chapters too. Saves are untouched. False if the browser refused. */
export function dropKept() {
  return change((all) => all.clear()).then(
    () => true,
    () => false,
  );
}

/** @returns {Promise<Kept[]>} */
export async function listKept() {
  const all = await transactOn(DATABASE, "readonly", (/** @type {Stores} */ { boards }) => answerTo(boards.getAll()));
  return all.filter(isOurs);
}

/** @param {string} code @returns {Promise<Schemas["Walk"] | null>} Null if none is kept. */
export async function readWalk(code) {
  const text = await transactOn(DATABASE, "readonly", (/** @type {Stores} */ { walks }) => answerTo(walks.get(code)));
  return text ? JSON.parse(text) : null;
}

/** Note that these are wanted now, the first most of all. @param {{code: string, owner: string | null}[]} wishes */
export function want(wishes) {
  return change((all) => {
    let wanted = latest(all);
    for (const { code, owner } of [...wishes].reverse()) {
      const board = all.get(code) ?? { ...blank(code), owner };
      // A published board stays everyone's, though someone opens it by a link.
      all.set(code, { ...board, owner: board.owner && owner, wanted: ++wanted });
    }
  });
}

/** Keep published boards for good, or stop. False if there is no room. @param {string[]} codes @param {boolean} pinned */
export function pin(codes, pinned) {
  return change((all) => {
    const boards = codes.map((code) => all.get(code) ?? blank(code));
    if (pinned && pinnedBytes(all) + bytesOf(boards.filter((board) => !board.pinned)) > MOST.pinnedBytes) return false;
    for (const board of boards) {
      if (!pinned && !board.wanted) all.delete(board.code);
      else all.set(board.code, { ...board, pinned, owner: null, language: board.bytes ? board.language : null });
    }
    return true;
  });
}

/**
 * Store the server's answers, for the boards that are still wanted. False if a pinned board's found no room.
 * @param {{code: string, walk: object | null}[]} answers @param {string} language
 */
export function storeWalks(answers, language) {
  return change((all, walks) => {
    let hasRoom = true;
    for (const { code, walk } of answers) {
      const board = all.get(code);
      if (!board) continue;
      const text = walk && JSON.stringify(walk);
      const bytes = text ? new TextEncoder().encode(text).length : board.bytes;
      if (board.pinned && !board.bytes && pinnedBytes(all) + bytes > MOST.pinnedBytes) hasRoom = false;
      else {
        if (text) walks.put(text, code);
        all.set(code, { ...board, bytes, language });
      }
    }
    return hasRoom;
  });
}

/** Unless another tab has filled the stock meanwhile. @param {string} code @param {Spare} spare @param {number} most Of its kind. @param {string} owner */
export function addSpare(code, spare, most, owner) {
  return change((all) => {
    if (all.has(code) || [...all.values()].filter((other) => other.spare?.kind === spare.kind).length >= most) return;
    all.set(code, { ...blank(code), spare, owner, wanted: latest(all) + 1 });
  });
}

/** One transaction finds it and takes it, so two tabs never get the same. Its walk stays. @param {string} kind */
export function takeSpare(kind) {
  return change((all) => {
    const [board] = [...all.values()].filter(({ spare }) => spare?.kind === kind).sort((a, b) => b.bytes - a.bytes);
    if (!board?.spare) return null;
    all.set(board.code, { ...board, spare: null, wanted: latest(all) + 1 });
    return { ...board.spare, code: board.code };
  });
}

/** Drop what tells of an account that has signed out. Every other change does so too. */
export function forgetOthersKept() {
  return change(() => {});
}

/** The same for a guest who has left. @param {string} space */
export function forgetKeptFor(space) {
  return change((all) => {
    for (const { code, owner } of all.values()) if (owner === space) all.delete(code);
  }).catch(() => {});
}

/**
 * Change the list in one transaction, and hold it to its bounds.
 * @template T @param {(all: Map<string, Kept>, walks: IDBObjectStore) => T} work It replaces entries, and changes none.
 * @returns {Promise<T>}
 */
function change(work) {
  return transactOn(DATABASE, "readwrite", async (/** @type {Stores} */ { boards, walks }) => {
    /** @type {Kept[]} */
    const before = await answerTo(boards.getAll());
    const all = new Map(before.filter(isOurs).map((board) => [board.code, board]));
    const outcome = work(all, walks);
    trim(all);
    for (const { code } of before) if (!all.has(code)) for (const store of [boards, walks]) store.delete(code);
    const unchanged = new Set(before);
    for (const board of all.values()) if (!unchanged.has(board)) boards.put(board);
    return outcome;
  });
}

/** @param {Map<string, Kept>} all */
function trim(all) {
  let [boards, bytes] = [0, 0];
  for (const board of [...all.values()].sort((a, b) => b.wanted - a.wanted)) {
    if (!isOurs(board))
      all.delete(board.code); // A page from before a sign-out has just added it.
    else if (!board.pinned) {
      [boards, bytes] = [boards + 1, bytes + board.bytes];
      if (boards > MOST.boards || bytes > MOST.bytes) all.delete(board.code);
    }
  }
}

/** The guest's stay, as the guest's saves do. @param {Kept} board */
function isOurs({ owner }) {
  return !owner || owner === GUEST || owner === currentSpace();
}

/** @param {string} code @returns {Kept} */
function blank(code) {
  return { code, wanted: 0, bytes: 0, language: null, pinned: false, owner: null, spare: null };
}

/** @param {Map<string, Kept>} all */
function latest(all) {
  return Math.max(0, ...[...all.values()].map(({ wanted }) => wanted));
}

/** @param {Map<string, Kept>} all */
function pinnedBytes(all) {
  return bytesOf([...all.values()].filter(({ pinned }) => pinned));
}

/** @param {Kept[]} boards */
function bytesOf(boards) {
  return boards.reduce((sum, { bytes }) => sum + bytes, 0);
}

async function open() {
  const request = indexedDB.open("tatami-kept", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("boards", { keyPath: "code" });
    request.result.createObjectStore("walks");
  };
  const database = await answerTo(request);
  database.onversionchange = () => database.close();
  return database;
}
