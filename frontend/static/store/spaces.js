// What signing in and out does to the saves in this browser. Each account, and the guest, has a space of its own.

import { GUEST, space } from "./account.js";
import { deleting, edit, readByState, readCursors, readEntries, writeCursor } from "./database.js";
import { adoptGuest, guestJoins } from "./guest.js";
import { cookie, dropCookie, namesFrom, remember } from "./local.js";
import { takeSharedValues, takeValues, valuesOf } from "./personal.js";
import { announceArrival, recoverJournal } from "./progress.js";

const DELETED_COOKIE = "tatami_deleted";

/** The account that was deleted since the last page, here or on another device. */
export const deletedAccount = cookie(DELETED_COOKIE);

/** Resolves, with the number of the guest's boards that joined the account, once saves can be read. */
export const savesReady = tidyUp();

// A page that Back restores is not loaded again, and the one just left may have had to leave a move in the journal.
window.addEventListener(
  "pageshow",
  async ({ persisted }) => persisted && (await recoverJournal()) && announceArrival(),
);

async function tidyUp() {
  const joins = guestJoins();
  // Before the first wait, since pages read these values as they load.
  takeSharedValues();
  if (joins) takeValues(valuesOf(GUEST));
  await recoverJournal();
  await forgetOthers();
  return joins ? adoptGuest() : 0;
}

/** Drop what signed-out accounts have on the server. What they never sent stays, hidden, until they return. */
async function forgetOthers() {
  // A page of that account may still write, so the clean-up waits for one that is not.
  if (deletedAccount && deletedAccount !== space) {
    for (const name of valuesOf(deletedAccount)) remember(name, null);
    if (await edit((await readEntries([deletedAccount])).map(deleting))) dropCookie(DELETED_COOKIE);
  }
  for (const name of namesFrom("me:")) if (name !== `me:${space}`) remember(name, null);
  for (const { space: other } of await readCursors()) {
    if (other === space) continue;
    await writeCursor(other, undefined);
    await edit((await readByState(other, "sent")).map(deleting));
  }
}
