// Keep, on the Create page. Once a draft is in My boards, each edit goes there too.

/** @import {Draft} from "../../game/draft.js" */
/** @import {OwnBoard} from "../../store/own-boards.js" */
import { byId, enable, onPress } from "../../dom.js";
import { newId } from "../../ids.js";
import { draftOf, holdsDraft, keepBoard, ownBoards } from "../../store/own-boards.js";
import { syncOwnBoards, syncOwnBoardsSoon } from "../../store/own-sync.js";
import { t } from "../../words.js";
import { BLANK } from "../editor/history.js";
import { currentDraft, loadDraft, onDraft } from "../editor/open-draft.js";
import { setText } from "../parts/redraw.js";
import { removeNotice, showNotice } from "../shell/notices.js";
import { followOwnBoards } from "./following.js";
import { nameWhereKept } from "./words.js";

/** Edits pass a draft's `thread` on, and an import or Clear does not. So it tells an edit from another board. */
const draft = () => /** @type {Draft & {thread?: string}} */ (currentDraft());

/** @type {{thread: string, board: OwnBoard} | null} The version that this tab last kept or opened. */
let followed = null;

export function offerKeepButton() {
  onPress(byId("keep"), keepDraft);
  onDraft("change", () => {
    const board = followed?.thread === draft().thread ? followed?.board : undefined;
    if (!board) followed = null;
    else if (!holdsDraft(board, draft()) && stillExists(board)) store(board);
    show();
  });
  window.addEventListener("hashchange", openAsked);
  followOwnBoards(show);
  openAsked();
}

export function keepDraft() {
  if (show()) store(followed?.board);
  syncOwnBoards();
}

/** @param {OwnBoard} [from] */
function store(from) {
  const kept = keepBoard(draft(), from);
  if (typeof kept === "string") return showNotice("not-kept", kept);
  removeNotice("not-kept");
  follow(kept);
  show();
  syncOwnBoardsSoon();
}

/** @param {OwnBoard} board */
function follow(board) {
  draft().thread ??= newId(); // In place, since keeping a draft is no step to undo.
  followed = { thread: String(draft().thread), board };
}

/** One that was edited elsewhere does, and an edit here stands beside that. A deleted one does not. @param {OwnBoard} board */
function stillExists({ key }) {
  return ownBoards().some((other) => other.key === key);
}

/** Returns whether there is anything to keep. */
function show() {
  const { clues, patches } = draft();
  const isBlank = !clues.length && !patches.length;
  if (followed && !stillExists(followed.board)) followed = null;
  const same = ownBoards().filter((board) => holdsDraft(board, draft()));
  const kept = same.find(({ version }) => version === followed?.board.version) ?? (isBlank ? undefined : same[0]);
  if (kept && !followed) follow(kept);
  const isOvertaken = followed && holdsDraft(followed.board, draft());
  const elsewhere = isOvertaken ? t("This board has been changed elsewhere. If you edit it here, both are kept.") : "";
  const words = kept ? nameWhereKept(kept) : elsewhere;
  setText(byId("draft-kept"), words);
  byId("keep").textContent = kept ? t("Kept") : t("Keep it");
  enable(byId("keep"), !kept && !isBlank);
  return !kept && !isBlank;
}

/** My boards links here with #new, or with #board= and a version. */
function openAsked() {
  const asked = new URLSearchParams(location.hash.slice(1));
  if (!asked.has("new") && !asked.has("board")) return;
  history.replaceState(null, "", location.pathname);
  const board = ownBoards().find(({ version }) => version === asked.get("board"));
  if (asked.has("new")) return loadDraft({ ...BLANK });
  if (!board) return showNotice("not-kept", t("That board has been changed or deleted. Look for it in My boards."));
  const opened = { ...draftOf(board), thread: newId() };
  followed = { thread: opened.thread, board };
  loadDraft(opened);
}
