// Keeps My boards level with the server. play/create/own_boards.py says why nothing is lost.

/** @import {Schemas} from "../api.js" */
/** @import {OwnBoard} from "./own-boards.js" */
import { asApiError, post } from "../api.js";
import {
  becomePlayer,
  currentSpace,
  doubtPlayer,
  findPlayer,
  GUEST,
  isLeaving,
  playerId,
  space,
} from "../store/account.js";
import { namesFrom, remember } from "../store/local.js";
import { recallOwn, rememberOwn } from "../store/personal.js";
import { announceOwnBoards, readVersions, writeVersion } from "./own-boards.js";
import { tidyHistories } from "./own-history.js";

const MOST = { added: 20, deleted: 9, named: 1000 };
const REST = 3000;
const RETRY = 30_000;

/** Why the last try failed, or nothing. `hasAnswered` is whether this page has had the server's list. */
export const ownSync = { failure: "", hasAnswered: false };

/** @type {Promise<void> | null} */
let running = null;
let wanted = false;
let timer = 0;

/** What any page does as it is shown: drop what signed-out players have on the server, and send what waits. */
export function tidyOwnBoards() {
  const owners = new Set(namesFrom("own:").map((name) => name.split(":")[1]));
  tidyHistories(space());
  for (const atHand of [currentSpace(), GUEST]) owners.delete(atHand);
  for (const owner of owners) {
    remember(`own:${owner}:own-offers`, null);
    for (const { version, state } of readVersions(owner)) if (state === "synced") writeVersion(version, null, owner);
    tidyHistories(owner);
  }
  // A guest who was away too long is a new player, whose boards the server lacks.
  const isAnother = recallOwn("own-player", playerId() ?? "") !== playerId();
  if (readVersions().some(({ state }) => state !== "synced" || isAnother)) syncOwnBoards();
}

export function syncOwnBoardsSoon(wait = REST) {
  clearTimeout(timer);
  timer = window.setTimeout(syncOwnBoards, wait);
}

/** Resolves when the boards are level, or the attempt has failed. */
export function syncOwnBoards() {
  clearTimeout(timer);
  wanted = true;
  running ??= run().finally(() => {
    running = null;
  });
  return running;
}

async function run() {
  /** @type {Set<string>} */
  const tried = new Set();
  try {
    while (wanted && !isLeaving()) {
      wanted = false;
      if (readVersions().length) await becomePlayer();
      if (await findPlayer()) await exchange(tried);
    }
    Object.assign(ownSync, { failure: "", hasAnswered: true });
  } catch (error) {
    const { message, code } = asApiError(error);
    ownSync.failure = message;
    const isUnknown = code === "signed_out" || code === "wrong_account";
    if (isUnknown && space() === GUEST) doubtPlayer();
    if (code !== "no_cookies" && (!isUnknown || space() === GUEST)) syncOwnBoardsSoon(RETRY);
  }
  announceOwnBoards();
}

/** @param {Set<string>} tried The versions that this run has sent, so that a refused one goes only once. */
async function exchange(tried) {
  const [all, account] = [readVersions(), playerId()];
  const deletions = all.filter((value) => value.state === "deleted");
  const boards = all.filter((value) => value.state !== "deleted");
  const waiting = boards.filter(({ state, version }) => state !== "synced" && !tried.has(version));
  const [add, deleted] = [waiting.slice(0, MOST.added), deletions.slice(0, MOST.deleted)];
  for (const board of add) {
    tried.add(board.version);
    if (board.state === "new") writeVersion(board.version, { ...board, state: "sent" });
  }
  const synced = boards.filter(({ state }) => state === "synced").slice(0, MOST.named);
  const changes = {
    have: synced.map(({ version }) => version),
    add,
    remove: deleted.flatMap(({ replaces }) => replaces),
  };
  const reply = await post("my-boards/sync/", { account, ...changes }, { seconds: 60 });
  if (isLeaving()) return;
  rememberOwn("own-player", all.length ? account : null);
  for (const { version } of deleted) writeVersion(version, null);
  take(reply, new Set(add.map(({ version }) => version)));
  wanted ||= waiting.length > add.length || deletions.length > deleted.length;
  wanted ||= reply.missing.some((version) => !tried.has(version));
}

/** The versions are read afresh, since any tab may have edited them meanwhile. @param {Schemas["OwnBoards"]} reply @param {Set<string>} sent */
function take({ boards, gone, missing, refused, offers }, sent) {
  const held = readVersions();
  for (const board of held) {
    if (board.state === "deleted") continue;
    const { version } = board;
    const refusal = refused.find((one) => one.version === version)?.detail;
    if (gone.includes(version)) writeVersion(version, null);
    // After a restore from a backup, this device may hold the only copy.
    else if (missing.includes(version)) writeVersion(version, { ...board, state: "sent" });
    else if (refusal) writeVersion(version, { ...board, refusal });
    else if (sent.has(version)) writeVersion(version, asSynced(board));
  }
  const known = new Set(held.flatMap(({ version, replaces }) => [version, ...replaces]));
  for (const board of boards) if (!known.has(board.version)) writeVersion(board.version, asSynced(board));
  rememberOwn("own-offers", offers.length ? offers : null);
}

/** @param {Schemas["OwnBoard"]} board @returns {OwnBoard} */
function asSynced(board) {
  return { ...board, state: "synced", replaces: [], refusal: undefined };
}
