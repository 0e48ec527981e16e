// Progress as a file.

import { syncOwnBoards } from "../create/own-sync.js";
import { exportOwnBoards, importOwnBoards } from "../create/own-transfer.js";
import { readStored } from "../game/checks.js";
import { VERSION } from "../game/saves.js";
import { t } from "../words.js";
import { space } from "./account.js";
import { tellAll } from "./changes.js";
import { edit, readEntries } from "./database.js";
import { merging } from "./journal.js";
import { syncNow } from "./sync.js";

const FORMAT = "tatami-progress";
const MAX_MEGABYTES = 100;

export async function exportProgress() {
  const saves = (await readEntries(space())).map((entry) => entry.save);
  return JSON.stringify({ format: FORMAT, saves, own_boards: exportOwnBoards() });
}

/** Merge a file's saves and own boards in. Throws an Error whose message is for the player. @param {File} file */
export async function importProgress(file) {
  if (file.size > MAX_MEGABYTES * 1e6) {
    throw new Error(t("The file is over {megabytes} MB. Nothing was changed.", { megabytes: MAX_MEGABYTES }));
  }
  const data = await file
    .text()
    .then(JSON.parse)
    .catch(() => null);
  if (data?.format !== FORMAT || !Array.isArray(data.saves)) {
    throw new Error(t("That is not a progress file from this site, or it was cut short. Nothing was changed."));
  }
  const edits = [];
  let [newer, damaged] = [0, 0];
  for (const item of data.saves) {
    const save = readStored(item);
    if (save) edits.push(merging(space(), save));
    else if (item?.v > VERSION) newer++;
    else damaged++;
  }
  if (!(await edit(edits))) {
    throw new Error(t("This browser could not store the progress. Keep the file, and free some space."));
  }
  tellAll(null);
  syncNow();
  const own = importOwnBoards(data.own_boards);
  if (own.added) syncOwnBoards();
  return { boards: new Set(edits.map(({ code }) => code)).size, newer, damaged, own };
}
