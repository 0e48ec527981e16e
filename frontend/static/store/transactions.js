// Running IndexedDB transactions on a page that a phone may freeze, or cut off from its database, at any moment.

import { openDatabase } from "./schema.js";

/** @typedef {{saves: IDBObjectStore, cursors: IDBObjectStore}} Stores */
/** @typedef {{open: () => Promise<IDBDatabase>, names: string[], connection?: Promise<IDBDatabase> | null}} Database */

/** @type {Database} */
const SAVES = { open: openDatabase, names: ["saves", "cursors"] };
/** @type {Set<IDBTransaction>} */
const running = new Set();
/** @type {WeakSet<IDBTransaction>} */
const interrupted = new WeakSet();
/** @type {Promise<unknown> | null} While the page is kept for Back, this waits for its return. */
let away = null;

/** @template T @param {IDBTransactionMode} mode @param {(stores: Stores) => T | Promise<T>} work */
export function transact(mode, work) {
  return transactOn(SAVES, mode, work);
}

/**
 * Resolves with what the work returns, once that is committed. The work may wait on requests alone, and may be repeated.
 * @template T @param {Database} database @param {IDBTransactionMode} mode
 * @param {(stores: any) => T | Promise<T>} work Is given the stores by name. @returns {Promise<T>}
 */
export async function transactOn(database, mode, work) {
  const begin = async () => {
    database.connection ??= database.open();
    const connection = await database.connection;
    while (away) await away;
    return connection.transaction(database.names, mode);
  };
  window.addEventListener("pagehide", giveUpAll); // Adding it again does nothing.
  // Phones close the database of a page in the background, so a failure gets one more try on a new connection.
  const transaction = await begin().catch(() => {
    database.connection = null;
    return begin();
  });
  const ended = new Promise((resolve) => {
    transaction.oncomplete = transaction.onabort = ({ type }) => resolve(type);
  });
  running.add(transaction);
  const stores = Object.fromEntries(database.names.map((name) => [name, transaction.objectStore(name)]));
  const outcome = (async () => work(stores))();
  outcome.catch(() => abort(transaction));
  const isCommitted = (await ended) === "complete";
  running.delete(transaction);
  if (interrupted.has(transaction)) return transactOn(database, mode, work);
  return isCommitted ? outcome : Promise.reject(transaction.error);
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** The keys that start so. @param {IDBValidKey[]} prefix */
export function keysFrom(prefix) {
  return IDBKeyRange.bound(prefix, [...prefix, []]);
}

/**
 * WebKit freezes a page that it keeps for Back with its transactions open, and every later page would wait on them for
 * ever. So they are given up, and run again on return. Meanwhile the next page finds the last moves in the journal.
 * @param {PageTransitionEvent} event
 */
function giveUpAll({ persisted }) {
  if (!persisted) return;
  away = new Promise((resolve) => window.addEventListener("pageshow", resolve, { once: true })).then(() => {
    away = null;
  });
  for (const transaction of running) if (abort(transaction)) interrupted.add(transaction);
}

/** False if it has ended, or is committing and needs nothing more from this page. @param {IDBTransaction} transaction */
function abort(transaction) {
  try {
    transaction.abort();
    return true;
  } catch {
    return false;
  }
}
