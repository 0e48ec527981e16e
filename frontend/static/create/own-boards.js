// My boards on this device. Each version is a value of its own that is never edited, so tabs cannot overwrite each other.

/** @import {Schemas} from "../api.js" */
/** @import {Draft} from "./draft.js" */
import { decode } from "../game/code.js";
import { creditOf } from "../game/credit.js";
import { newId } from "../ids.js";
import { hasGuestLeft, now, space } from "../store/account.js";
import { namesFrom, recall, remember } from "../store/local.js";
import { recallOwn } from "../store/personal.js";
import { t } from "../words.js";
import { codeOf } from "./draft.js";

/**
 * A "new" version has never left the device, and a "sent" one may have. `replaces` names those that it was made from.
 * @typedef {Schemas["OwnBoard"] & {state: "new" | "sent" | "synced", replaces: string[], refusal?: string}} OwnBoard
 * @typedef {Pick<OwnBoard, "width" | "height" | "code" | "patches" | "title" | "setter">} Content
 * @typedef {{version: string, state: "deleted", replaces: string[]}} Deletion
 */

export const MOST_BOARDS = 200;
const MOST_BYTES = 1_000_000;
const BYTES_A_PATCH = 14;
const MOST_REPLACED = 100;

const changes = new EventTarget();

/** The latest first. */
export function ownBoards() {
  return readVersions()
    .filter((board) => board.state !== "deleted")
    .sort((a, b) => b.edited - a.edited);
}

/** @returns {Schemas["Offer"][]} As the server last gave them. */
export function ownOffers() {
  return recallOwn("own-offers", []);
}

/** @returns {(OwnBoard | Deletion)[]} */
export function readVersions(owner = space()) {
  return namesFrom(`own:${owner}:own-board-`)
    .map((name) => /** @type {OwnBoard | Deletion} */ (recall(name, {})))
    .filter((value) => value.version && Array.isArray(value.replaces));
}

/** Null forgets. False if it could not be stored. @param {string} version @param {OwnBoard | Deletion | null} value */
export function writeVersion(version, value, owner = space()) {
  return !hasGuestLeft() && remember(`own:${owner}:own-board-${version}`, value);
}

/**
 * Keep a draft, as a new board or as the next version of one. Returns a sentence if it could not be kept.
 * @param {Draft} draft @param {OwnBoard} [from] @returns {OwnBoard | string}
 */
export function keepBoard(draft, from) {
  const all = ownBoards();
  const earlier = all.find(({ version }) => version === from?.version);
  const replaces = earlier ? versionsUpTo(earlier) : [];
  /** @type {OwnBoard} */
  const board = {
    ...contentOf(draft),
    version: newId(),
    key: from?.key ?? newId(),
    edited: now(),
    state: "new",
    replaces,
  };
  const after = [board, ...all.filter((other) => other !== earlier)];
  const bytes = after.reduce((sum, { code, patches }) => sum + code.length + BYTES_A_PATCH * patches.length, 0);
  if ((!all.some(({ key }) => key === board.key) && after.length > MOST_BOARDS) || bytes > MOST_BYTES) {
    return t("My boards is full: it holds {most} boards and 1 MB. Delete one to make room.", { most: MOST_BOARDS });
  }
  if (!writeVersion(board.version, board))
    return t("This browser cannot keep the board: its storage is blocked or full.");
  if (earlier) writeVersion(earlier.version, null);
  announceOwnBoards();
  return board;
}

/** False if that version is no longer here, as when another tab has edited it. @param {string} version */
export function deleteBoard(version) {
  const board = ownBoards().find((other) => other.version === version);
  if (!board) return false;
  const replaces = versionsUpTo(board);
  writeVersion(version, replaces.length ? { version, state: "deleted", replaces } : null);
  announceOwnBoards();
  return true;
}

/** @param {Content} content @returns {Draft} */
export function draftOf({ width, height, code, patches, title, setter }) {
  const clues = code ? decode(code).clues : [];
  return { width, height, clues, patches: /** @type {Draft["patches"]} */ (patches), title, setter };
}

/** @param {OwnBoard} board @param {Draft} draft */
export function holdsDraft(board, draft) {
  const same = /** @type {Record<string, unknown>} */ (board);
  return Object.entries(contentOf(draft)).every(
    ([name, value]) => JSON.stringify(value) === JSON.stringify(same[name]),
  );
}

/** Hear of changes from this page, other tabs and the server. @param {() => unknown} hear */
export function onOwnBoards(hear) {
  changes.addEventListener("change", hear);
  window.addEventListener("storage", ({ key }) => (key ?? ":own-").includes(":own-") && hear());
  window.addEventListener("pageshow", ({ persisted }) => persisted && hear());
}

export function announceOwnBoards() {
  changes.dispatchEvent(new Event("change"));
}

/** @param {Draft} draft @returns {Content} */
export function contentOf(draft) {
  const { width, height, patches } = draft;
  return { width, height, code: codeOf(draft), patches, ...creditOf(draft) };
}

/** The versions of a board that the server may hold. The oldest is the one that it is known to. @param {OwnBoard} board */
function versionsUpTo({ version, state, replaces }) {
  const all = state === "new" ? replaces : [...replaces, version];
  return all.length > MOST_REPLACED ? [all[0], ...all.slice(1 - MOST_REPLACED)] : all;
}
