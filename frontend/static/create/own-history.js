// What only this device knows of My boards: each one's undo history, and those that were deleted lately.

import { GUEST, now, space } from "../store/account.js";
import { namesFrom, recall, remember } from "../store/local.js";
import { recallOwn, rememberOwn, takeSharedValues } from "../store/personal.js";
/** @import {Draft, Steps, View} from "./draft.js" */
/** @import {Content, OwnBoard} from "./own-boards.js" */
import { isBlank, isDraft } from "./draft.js";
import { contentOf, deleteBoard, draftOf, holdsDraft, keepBoard, ownBoards, readVersions } from "./own-boards.js";

/** @typedef {{board: OwnBoard, at: number}} Deleted */

const MOST = { steps: 100, bytesEach: 40_000, bytesInAll: 1_000_000, deleted: 20 };
const DELETED_LAST = 30 * 86_400_000;

/** A history belongs to one version, so it can never be played onto another board. @param {OwnBoard} board @returns {Steps} */
export function stepsOf(board) {
  /** @type {{past?: Content[], future?: Content[], view?: View}} */
  const { past = [], future = [], view = { isResult: true } } = recallOwn(`own-history-${board.version}`, {});
  try {
    return { past: [...past, board].map(draftOf), future: future.map(draftOf), view };
  } catch {
    return { past: [draftOf(board)], future: [], view };
  }
}

/**
 * Store the present draft, as a new board or the next version of one, and its steps. Returns a sentence if it could not.
 * @param {Steps} steps @param {OwnBoard} [from] @returns {OwnBoard | string}
 */
export function saveSteps(steps, from) {
  const draft = steps.past[steps.past.length - 1];
  const isStored = from && holdsDraft(from, draft) && ownBoards().some(({ version }) => version === from.version);
  const board = isStored ? from : keepBoard(draft, from);
  if (typeof board === "string") return board;
  if (from && from !== board) rememberOwn(`own-history-${from.version}`, null);
  const history = { past: latestOf(steps.past.slice(0, -1)), future: latestOf(steps.future), view: steps.view };
  rememberOwn(`own-history-${board.version}`, history);
  return board;
}

/** @returns {Deleted[]} The latest first. */
export function deletedLately(owner = space()) {
  return recall(`own:${owner}:own-deleted`, /** @type {Deleted[]} */ ([])).filter(
    ({ at }) => now() - at < DELETED_LAST,
  );
}

/** False if that version is no longer here. @param {OwnBoard} board */
export function deleteForNow(board) {
  if (!ownBoards().some(({ version }) => version === board.version)) return false;
  rememberOwn("own-deleted", [{ board, at: now() }, ...deletedLately()].slice(0, MOST.deleted));
  return deleteBoard(board.version);
}

/** A deleted version never returns, so it comes back as the next. Returns a sentence if it could not. @param {OwnBoard} board */
export function undelete(board) {
  const others = deletedLately().filter((deleted) => deleted.board.version !== board.version);
  if (others.length === deletedLately().length) return ""; // Another tab or tap has brought it back.
  const before = deletedLately();
  rememberOwn("own-deleted", others.length ? others : null);
  const restored = saveSteps(stepsOf(board), board);
  if (typeof restored !== "string") return "";
  rememberOwn("own-deleted", before);
  return restored;
}

/** Release 0.1 had one draft beside My boards. Make it a board of its own, and return that. */
export function takeLooseDraft() {
  takeSharedValues();
  /** @type {Draft[]} */
  const past = Object.values(recallOwn("draft", {})).filter(isDraft);
  while (past.length && isBlank(past[past.length - 1])) past.pop();
  const twin = past.length ? ownBoards().find((board) => holdsDraft(board, past[past.length - 1])) : undefined;
  const board = twin ?? (past.length ? saveSteps({ past, future: [], view: recallOwn("draft-view", {}) }) : undefined);
  if (typeof board === "string") return undefined; // It stays until there is room.
  for (const name of /** @type {const} */ (["draft", "draft-view"])) rememberOwn(name, null);
  return board;
}

/** Drop the histories of versions that have gone, and then those of the oldest boards. @param {string} owner */
export function tidyHistories(owner) {
  const isAtHand = owner === space() || owner === GUEST;
  const deleted = isAtHand ? deletedLately(owner) : [];
  remember(`own:${owner}:own-deleted`, deleted.length ? deleted : null);
  const boards = [
    ...readVersions(owner).filter((value) => value.state !== "deleted"),
    ...deleted.map(({ board }) => board),
  ];
  const unwanted = new Set(namesFrom(`own:${owner}:own-history-`));
  let bytes = 0;
  for (const { version } of boards.sort((a, b) => b.edited - a.edited)) {
    const name = /** @type {const} */ (`own:${owner}:own-history-${version}`);
    bytes += JSON.stringify(recall(name, {})).length;
    if (bytes < MOST.bytesInAll) unwanted.delete(name);
  }
  for (const name of unwanted) remember(name, null);
}

/** A big board keeps fewer steps, so that its history cannot fill the storage. @param {Draft[]} drafts */
function latestOf(drafts) {
  /** @type {Content[]} */
  const kept = [];
  for (let bytes = 0; kept.length < Math.min(drafts.length, MOST.steps) && bytes < MOST.bytesEach; ) {
    kept.unshift(contentOf(drafts[drafts.length - 1 - kept.length]));
    bytes += JSON.stringify(kept[0]).length;
  }
  return kept;
}
