// The browser's database, and the steps that bring it up to date.

/**
 * Step n makes version n + 1. A step only adds, so that an older page can go on using a newer database. The results
 * share the store of the cursors.
 * @type {((database: IDBDatabase, upgrade: IDBTransaction) => void)[]}
 */
export const STEPS = [
  (database) => {
    const saves = database.createObjectStore("saves", { keyPath: "key" });
    saves.createIndex("state", ["space", "state"]);
    saves.createIndex("date", ["space", "save.date"]);
    database.createObjectStore("cursors", { keyPath: "space" });
  },
];

export function openDatabase(steps = STEPS) {
  return open(steps, steps.length).catch((error) => {
    if (error?.name !== "VersionError") throw error;
    return open([]);
  });
}

/** @param {typeof STEPS} steps @param {number} [version] @returns {Promise<IDBDatabase>} */
function open(steps, version) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("tatami", version);
    const timer = setTimeout(() => reject(new Error("The database did not open.")), 4000);
    request.onupgradeneeded = ({ oldVersion }) => {
      for (const step of steps.slice(oldVersion))
        step(request.result, /** @type {IDBTransaction} */ (request.transaction));
    };
    request.onsuccess = () => {
      clearTimeout(timer);
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
    request.onerror = () => {
      clearTimeout(timer);
      reject(request.error);
    };
  });
}
