// Readying the saves as a page opens, after any sign-in or sign-out. The browser's own guest has one space,
// and each player who signs in or comes by a link has another.

import { cookie, dropCookie } from "../cookies.js";
import { GUEST, space } from "./account.js";
import { listenToTabs, tellAll } from "./changes.js";
import { catchUp, deleting, dropNotes, edit, readByState, readCursors, readEntries } from "./database.js";
import { recoverJournal } from "./journal.js";
import { followLeaving } from "./leaving.js";
import { namesFrom, remember } from "./local.js";
import { takeSharedValues, valuesOf } from "./personal.js";

const DELETED_COOKIE = "tatami_deleted";

/** @type {ReturnType<typeof tidyUp> | undefined} */
let saves;
/** @type {Promise<void> | undefined} */
let results;

/** Resolves once saves can be read: with whether an account has been deleted, and who has left. */
export function savesReady() {
  saves ??= tidyUp();
  return saves;
}

export function resultsReady() {
  results ??= savesReady().then(() => catchUp(space()));
  return results;
}

async function tidyUp() {
  // Before the first wait, since pages read these values as they start.
  takeSharedValues();
  listenToTabs();
  // A page that Back restores is not loaded again, and the one just left may have had to leave a move in the journal.
  window.addEventListener("pageshow", async ({ persisted }) => persisted && (await recoverJournal()) && tellAll(null));
  const left = await followLeaving();
  await recoverJournal();
  const wasDeleted = await forgetDeleted();
  await forgetOthers();
  return { wasDeleted, left };
}

async function forgetDeleted() {
  const deleted = cookie(DELETED_COOKIE);
  if (!deleted || deleted === space()) return false; // A page of that account may still write.
  for (const name of valuesOf(deleted)) remember(name, null);
  if (await edit((await readEntries(deleted)).map(deleting))) dropCookie(DELETED_COOKIE);
  await dropNotes(deleted);
  return true;
}

/** Drop what signed-out players have on the server. What they never sent stays, hidden, until they return. */
async function forgetOthers() {
  for (const name of namesFrom("me:")) {
    if (name === `me:${space()}`) continue;
    remember(name, null);
    import("./kept.js").then((kept) => kept.forgetOthersKept()).catch(() => {});
  }
  for (const { space: other } of await readCursors()) {
    if (other === space() || other === GUEST) continue;
    await dropNotes(other); // The cursor goes first, so that it never stands past a save that has gone.
    await edit((await readByState(other, "synced", "sent")).map(deleting));
  }
}
