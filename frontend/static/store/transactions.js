// Running IndexedDB transactions on a page that a phone may freeze, or cut off from its database, at any moment.

import { openDatabase } from "./schema.js";

/** @type {Promise<IDBDatabase> | null} */
let connection = null;
/** @type {Set<IDBTransaction>} */
const running = new Set();
/** @type {WeakSet<IDBTransaction>} */
const interrupted = new WeakSet();
/** @type {Promise<unknown> | null} While the page is kept for Back, this waits for its return. */
let away = null;

// WebKit freezes such a page with its transactions open, and every later page would wait on them for ever. So they
// are given up, and run again on return. Meanwhile the next page finds the last moves in the journal.
window.addEventListener("pagehide", ({ persisted }) => {
  if (!persisted) return;
  away = new Promise((resolve) => window.addEventListener("pageshow", resolve, { once: true })).then(() => {
    away = null;
  });
  for (const transaction of running) {
    try {
      transaction.abort();
      interrupted.add(transaction);
    } catch {
      // It is committing, which needs nothing more from this page.
    }
  }
});

/**
 * Resolves, once it is committed, with the result of the request that the work returns. The work may be repeated.
 * @param {string} name @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest | void} work
 * @returns {Promise<any>}
 */
export async function transact(name, mode, work) {
  const begin = async () => {
    connection ??= openDatabase();
    const database = await connection;
    while (away) await away;
    return database.transaction(name, mode);
  };
  // Phones close the database of a page in the background, so a failure gets one more try on a new connection.
  const transaction = await begin().catch(() => {
    connection = null;
    return begin();
  });
  const request = work(transaction.objectStore(name));
  running.add(transaction);
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request?.result);
    transaction.onabort = () =>
      interrupted.has(transaction) ? resolve(transact(name, mode, work)) : reject(transaction.error);
  }).finally(() => running.delete(transaction));
}
