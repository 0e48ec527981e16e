// The player's saves in this browser. Every write is a merge.

/** @import {Save} from "../game/saves.js" */
/** @import {Edit, Entry, Key} from "./database.js" */
import { decode, isShikaku } from "../game/code.js";
import { resultOf } from "../game/results.js";
import { contains, isSave, merge, VERSION } from "../game/saves.js";
import { countStreak } from "../game/streaks.js";
import { me, space, today } from "./account.js";
import { edit, readDailies, readEntries } from "./database.js";
import { namesFrom, recall, remember } from "./local.js";

/** Sends "arrived" after a write from another tab or device. */
export const progress = new EventTarget();

const tabs = "BroadcastChannel" in window ? new BroadcastChannel("tatami") : null;
tabs?.addEventListener("message", () => progress.dispatchEvent(new Event("arrived")));
const pageId = Math.random().toString(36).slice(2);
let writes = 0;

/** @param {string} owner @param {Save} save @returns {Key} */
export function keyFor(owner, save) {
  return [owner, save.code, save.round, VERSION];
}

/** An edit that merges a save in. A damaged entry gives way, and costs that one round. @param {string} owner @param {Save} save @returns {Edit} */
export function merging(owner, save) {
  const key = keyFor(owner, save);
  return [
    key,
    (stored) => {
      if (!stored || !isSave(stored.save))
        return { key, save: merge(save, save), state: "unsent", change: 0, onTime: false };
      return contains(stored.save, save) ? stored : { ...stored, save: merge(stored.save, save), state: "unsent" };
    },
  ];
}

/** @param {Save} save */
export async function keep(save) {
  // A closing tab may not finish a transaction, so a note in localStorage stands in until it has.
  const name = `journal:${pageId}:${save.round}:${save.code}`;
  const write = ++writes;
  remember(name, { space, save, write });
  if (await edit([merging(space, save)])) dropNote(name, write);
  tellTabs();
}

/** Store what pages noted and could not commit. True if there was any. */
export async function recoverJournal() {
  const names = namesFrom("journal:");
  for (const name of names) {
    /** @type {{space?: string, save?: Save, write?: number}} */
    const { space: owner, save, write } = recall(name, {});
    if (save && save.v > VERSION) continue;
    if (!owner || !isSave(save) || (await edit([merging(owner, save)]))) dropNote(name, write);
  }
  return names.length > 0;
}

/** Unless its page has noted a later move meanwhile. @param {string} name @param {number | undefined} write */
function dropNote(name, write) {
  if (recall(name, { write }).write === write) remember(name, null);
}

export function tellTabs() {
  tabs?.postMessage(null);
}

export function announceArrival() {
  tellTabs();
  progress.dispatchEvent(new Event("arrived"));
}

/** @param {Entry[]} entries */
export function readable(entries) {
  return entries.filter((entry) => isSave(entry.save) && entry.save.code === entry.key[1]);
}

/** Every round of a board, in order. @param {string} code */
export async function roundsOf(code) {
  const entries = readable(await readEntries([space, code]));
  return entries.map((entry) => entry.save).sort((a, b) => a.round - b.round);
}

/** The result on each board that has a save, by its code. */
export async function allResults() {
  return resultsOf(await readEntries([space]));
}

/** The results on boards of one save's game, size and difficulty. @param {Save} save */
export async function resultsLike({ code, difficulty }) {
  const size = code.slice(0, code.indexOf("-") + 1);
  const entries = (await readEntries([space])).filter(({ key }) => key[1].startsWith(size));
  const game = isShikaku(decode(code));
  const results = [...resultsOf(entries).values()];
  return results.filter(({ board, save }) => save.difficulty === difficulty && isShikaku(board) === game);
}

/** The result on each daily by its date, and the streak that they make. */
export async function dailyRecord() {
  const results = [...resultsOf(await readDailies(space)).values()];
  const days = new Map(results.map((result) => [result.save.date ?? "", result]));
  const onTime = [...days].filter(([, result]) => result.solve?.onTime).map(([day]) => day);
  return { days, streak: countStreak(onTime, me.credited, me.forgiven, today()) };
}

/** @param {Entry[]} entries */
function resultsOf(entries) {
  /** @type {Map<string, Entry[]>} */
  const boards = new Map();
  for (const entry of readable(entries)) boards.set(entry.save.code, [...(boards.get(entry.save.code) ?? []), entry]);
  return new Map(
    [...boards].map(([code, rounds]) => {
      const result = resultOf(rounds.map((entry) => entry.save));
      // The server never takes back a day. Once it has everything, its no stands over this device's clock too.
      const { onTime } = rounds.reduce((a, b) => (b.change > a.change ? b : a));
      if (result.solve && onTime) Object.assign(result.solve, { onTime, revealed: false });
      else if (result.solve && rounds.every((entry) => entry.state === "sent")) result.solve.onTime = false;
      return [code, result];
    }),
  );
}
