// What signing in and out does to the saves in this browser. Each account, and the guest, has a space of its own.

/** @import {Edit, Entry} from "./database.js" */
import { GUEST, space } from "./account.js";
import { edit, readByState, readCursors, readEntries, writeCursor } from "./database.js";
import { cookie, dropCookie, namesFrom, remember } from "./local.js";
import { announceArrival, merging, readable, recoverJournal } from "./progress.js";

const DELETED_COOKIE = "tatami_deleted";

/** Resolves, with the number of the guest's boards that joined the account, once saves can be read. */
export const savesReady = tidyUp();

// A page that Back restores is not loaded again, and the one just left may have had to leave a move in the journal.
window.addEventListener(
  "pageshow",
  async ({ persisted }) => persisted && (await recoverJournal()) && announceArrival(),
);

async function tidyUp() {
  await recoverJournal();
  await forgetOthers();
  return space === GUEST ? 0 : adoptGuest();
}

async function adoptGuest() {
  const entries = readable(await readEntries([GUEST]));
  if (!entries.length) return 0;
  // One transaction moves them, so they are never in both places or in neither.
  const moved = await edit([...entries.map(({ save }) => merging(space, save)), ...entries.map(deleting)]);
  const played = entries.filter(({ save }) => save.logs.some((log) => log.moves.length));
  return moved ? new Set(played.map(({ save }) => save.code)).size : 0;
}

/** Drop what signed-out accounts have on the server. What they never sent stays, hidden, until they return. */
async function forgetOthers() {
  const deleted = cookie(DELETED_COOKIE);
  if (deleted) {
    await edit((await readEntries([deleted])).map(deleting));
    dropCookie(DELETED_COOKIE);
  }
  for (const name of namesFrom("me:")) if (name !== `me:${space}`) remember(name, null);
  for (const { space: other } of await readCursors()) {
    if (other === space) continue;
    await writeCursor(other, undefined);
    await edit((await readByState(other, "sent")).map(deleting));
  }
}

/** Delete an entry, unless another tab has changed it since it was read. @param {Entry} entry @returns {Edit} */
function deleting(entry) {
  return [entry.key, (stored) => (JSON.stringify(stored?.save) === JSON.stringify(entry.save) ? undefined : stored)];
}
