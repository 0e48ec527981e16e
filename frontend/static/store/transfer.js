// Progress as a file.

import { isSave, merge, VERSION } from "../game/saves.js";
import { space } from "./account.js";
import { edit, readEntries } from "./database.js";
import { announceArrival, merging } from "./progress.js";
import { syncNow } from "./sync.js";

const FORMAT = "tatami-progress";
const MAX_MEGABYTES = 100;

export async function exportProgress() {
  return JSON.stringify({ format: FORMAT, saves: (await readEntries([space])).map((entry) => entry.save) });
}

/** Merge a file's saves in. Throws an Error whose message is for the player. @param {File} file */
export async function importProgress(file) {
  if (file.size > MAX_MEGABYTES * 1e6) throw new Error(`The file is over ${MAX_MEGABYTES} MB. Nothing was changed.`);
  const data = await file
    .text()
    .then(JSON.parse)
    .catch(() => null);
  if (data?.format !== FORMAT || !Array.isArray(data.saves)) {
    throw new Error("That is not a progress file from this site, or it was cut short. Nothing was changed.");
  }
  /** @type {Map<string, import("../game/saves.js").Save>} */
  const saves = new Map();
  let [newer, damaged] = [0, 0];
  for (const save of data.saves) {
    const key = `${save?.round} ${save?.code}`;
    if (isSave(save)) saves.set(key, merge(saves.get(key) ?? save, save));
    else if (save?.v > VERSION) newer++;
    else damaged++;
  }
  if (!(await edit([...saves.values()].map((save) => merging(space, save))))) {
    throw new Error("This browser could not store the progress. Keep the file, and free some space.");
  }
  announceArrival();
  syncNow();
  return { boards: new Set([...saves.values()].map((save) => save.code)).size, newer, damaged };
}
