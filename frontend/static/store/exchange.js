// One request of a sync: some saves go up, and the server's answers and news are stored.

/** @import {Edit} from "./database.js" */
/** @import {Entry, Stored} from "./entries.js" */
import { post } from "../api.js";
import { GUEST, playerId, serverCursor, space } from "./account.js";
import { tellAll } from "./changes.js";
import { edit, readCursors, readEntries, writeCursor } from "./database.js";
import { withFields, withStored } from "./entries.js";

/** @typedef {Pick<Entry, "key" | "save" | "change" | "sentMoves">} Outgoing */

/** @typedef {{epoch: string, change: number, player?: string}} Cursor A guest's names them, since their id may change. */

/** @type {Cursor | undefined} */
let cursor;

export async function loadCursor() {
  const stored = cursor ?? (await readCursors()).find((row) => row.space === space())?.cursor;
  cursor ??= /** @type {Cursor | undefined} */ (stored);
}

/** Whether the server has just said that it has nothing which this device lacks. */
export async function isLevel() {
  const theirs = cursor && (await serverCursor());
  return Boolean(
    theirs &&
      theirs.epoch === cursor?.epoch &&
      theirs.change === cursor.change &&
      (cursor.player ?? playerId()) === playerId(),
  );
}

/** A log that only grew since the server saw it goes up as its new moves. @param {Outgoing} entry */
export function asUpload({ save, change, sentMoves = 0 }) {
  const [{ moves, elapsed }, ...others] = save.logs;
  if (others.length || !change || !sentMoves || !cursor) return save;
  const after = { change, moves: sentMoves, at: moves[sentMoves - 1].at };
  return { after, save: { ...save, logs: [{ moves: moves.slice(sentMoves), elapsed }] } };
}

/**
 * The request leaves before the first wait. Resolves with whether to go round again, and the reasons for any refusals.
 * @param {Outgoing[]} batch @param {{seconds: number, outlivesPage?: boolean}} options
 */
export async function exchange(batch, options) {
  const saves = batch.map(asUpload);
  const account = playerId();
  // An epoch that the server never had makes it ask for everything again.
  const own = cursor && {
    epoch: (cursor.player ?? account) === account ? cursor.epoch : "other",
    change: cursor.change,
  };
  const reply = await post("sync/", { account, cursor: own, saves, brief: true }, options);
  if (reply.reset) await edit((await readEntries(space())).filter(({ state }) => state !== "unread").map(sendingAgain));
  /** @type {string[]} */
  const refusals = [];
  const answers = batch.flatMap((entry, index) => {
    const { status, detail = "", save, change = 0, on_time = false } = reply.results[index];
    // The server's copy holds all that was sent, even when it is one that this release cannot read.
    if (status === "accepted")
      return [entry.save, save].filter(Boolean).map((s) => storing({ save: s, change, on_time }));
    if ("after" in saves[index]) return [changing(entry, { sentMoves: 0 })];
    if (status !== "refused") return [];
    refusals.push(detail);
    return [refusing(entry)];
  });
  const edits = [...answers, ...reply.saves.map(storing)];
  if (edits.length) {
    await edit(edits);
    tellAll(edits.map(({ code }) => code));
  }
  const reached = { ...reply.cursor, ...(space() === GUEST && { player: account }) };
  if (JSON.stringify(cursor) !== JSON.stringify(reached)) await writeCursor(space(), reached);
  cursor = reached;
  const isAnswered =
    reply.results.filter(({ status }) => status === "accepted").length + refusals.length === batch.length;
  return { again: reply.more || reply.reset || !isAnswered, refusals };
}

/** It stays on this device until it changes. @param {Outgoing} entry */
export function refusing(entry) {
  return changing(entry, { state: "refused" });
}

/** It forgets its number too, or replies from a restored server would look overtaken. @param {Entry} entry */
function sendingAgain(entry) {
  return changing(entry, { state: "unsent", change: 0 });
}

/** @param {Outgoing} entry @param {Partial<Entry>} fields @returns {Edit} */
function changing({ key }, fields) {
  return { owner: key[0], code: key[1], change: (entries) => withFields(entries, key, fields) };
}

/** @param {Stored} stored @returns {Edit} */
function storing(stored) {
  return { owner: space(), code: String(stored.save.code), change: (entries) => withStored(entries, space(), stored) };
}
