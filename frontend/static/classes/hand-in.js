// What a pupil left unsent on this tablet goes to them by their ticket, whoever is playing now.

import { asApiError, post } from "../api.js";
import { currentSpace } from "../store/account.js";
import { deleting, dropNotes, edit, readByState } from "../store/database.js";
import { readable } from "../store/entries.js";
import { followLeaving } from "../store/leaving.js";
import { namesFrom, recall, remember } from "../store/local.js";
import { savesReady } from "../store/spaces.js";

const AT_ONCE = 5;
const AGAIN_AFTER = 5000;

/** @type {Promise<unknown>} */
let last = Promise.resolve();
let timer = 0;

export function handIn() {
  last = last.then(async () => {
    clearTimeout(timer);
    await savesReady();
    const owners = namesFrom("own:").flatMap((name) => /^own:(.+):ticket$/.exec(name)?.[1] ?? []);
    const done = [];
    for (const owner of owners) if (owner !== currentSpace()) done.push(await handInFor(owner));
    if (done.includes(false)) timer = window.setTimeout(handIn, AGAIN_AFTER);
  });
}

/** False if it is to be tried again. What the server refuses stays here, hidden, until they return. @param {string} owner */
async function handInFor(owner) {
  remember(`own:${owner}:homework`, null);
  const ticket = recall(`own:${owner}:ticket`, "");
  const entries = readable(await readByState(owner, "unsent"));
  try {
    while (entries.length) {
      const batch = entries.splice(0, AT_ONCE);
      const { results } = await post("classes/hand-in/", { ticket, saves: batch.map(({ save }) => save) });
      if (owner === currentSpace()) return true; // They are back, and their own sync goes on from here.
      await edit(batch.filter((_, index) => results[index] === "accepted").map(deleting));
      if (results.includes("deferred")) return false;
    }
  } catch (error) {
    const { status, code } = asApiError(error);
    if (code === "pupil_deleted") await followLeaving(`${owner}.`);
    else if (code !== "ticket_ended" && status !== 413) return false;
  }
  if (owner === currentSpace()) return true;
  await dropNotes(owner);
  remember(`own:${owner}:ticket`, null);
  return true;
}
