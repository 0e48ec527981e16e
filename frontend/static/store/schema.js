// The name, version and stores of the browser's database. Players have it already, so a change needs an upgrade step.

/** @returns {Promise<IDBDatabase>} */
export function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("tatami", 1);
    request.onupgradeneeded = () => {
      const saves = request.result.createObjectStore("saves", { keyPath: "key" });
      saves.createIndex("state", ["space", "state"]);
      saves.createIndex("date", ["space", "save.date"]);
      request.result.createObjectStore("cursors", { keyPath: "space" });
    };
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
    request.onerror = () => reject(request.error);
    setTimeout(() => reject(new Error("The database did not open.")), 4000);
  });
}
