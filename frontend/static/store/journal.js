// Writing a save. A closing tab may not finish a transaction, so a note in localStorage stands in until it has.

/** @import {Save} from "../game/saves.js" */
/** @import {Edit} from "./database.js" */
import { readStored } from "../game/checks.js";
import { hasGuestLeft, space } from "./account.js";
import { tellTabs } from "./changes.js";
import { edit } from "./database.js";
import { withSave } from "./entries.js";
import { namesFrom, recall, remember } from "./local.js";

const pageId = Math.random().toString(36).slice(2);
let writes = 0;

/** An edit that merges a save in. @param {string} owner @param {Save} save @returns {Edit} */
export function merging(owner, save) {
  return { owner, code: save.code, change: (entries) => withSave(entries, owner, save) };
}

/** @param {Save} save */
export async function keep(save) {
  if (hasGuestLeft()) return;
  const name = /** @type {const} */ (`journal:${pageId}:${save.round}:${save.code}`);
  const write = ++writes;
  remember(name, { space: space(), save, write });
  if (await edit([merging(space(), save)])) dropNote(name, write);
  tellTabs([save.code]);
}

/** Store what pages noted and could not commit. True if there was any. */
export async function recoverJournal() {
  const names = namesFrom("journal:");
  for (const name of names) {
    /** @type {{space?: string, save?: Save, write?: number}} */
    const { space: owner, save: noted, write } = recall(name, {});
    const save = readStored(noted);
    if (!save && noted?.v) continue; // It waits for the newer release that wrote it.
    if (!owner || !save || (await edit([merging(owner, save)]))) dropNote(name, write);
  }
  return names.length > 0;
}

/** Unless its page has noted a later move meanwhile. @param {import("./keys.js").DeviceKey} name @param {number | undefined} write */
function dropNote(name, write) {
  if (recall(name, { write }).write === write) remember(name, null);
}
