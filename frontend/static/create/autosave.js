// The board on the Create page is an item in My boards from its first clue. The address names it, for a reload and Back.

/** @import {Draft, View} from "./draft.js" */
/** @import {OwnBoard} from "./own-boards.js" */
import { byId, enable, onPress } from "../dom.js";
import { setText } from "../pages/parts/redraw.js";
import { removeNotice, showBriefNotice, showNotice } from "../pages/shell/notices.js";
import { isLeaving } from "../store/account.js";
import { t } from "../words.js";
import { isBlank } from "./draft.js";
import { BLANK } from "./history.js";
import { currentDraft, draftHistory, onDraft } from "./open-draft.js";
import { deleteBoard, draftOf, holdsDraft, ownBoards } from "./own-boards.js";
import { saveSteps, stepsOf, takeLooseDraft } from "./own-history.js";
import { ownSync, syncOwnBoardsSoon } from "./own-sync.js";
import { followOwnBoards } from "./own-updates.js";
import { nameWhereKept } from "./words.js";

/** @type {OwnBoard | undefined} The version that this tab last stored or opened. */
let open;
/** The key or version that the address asks for, while this device does not have it. */
let awaited = "";
let isSaving = false;
let failure = "";

export function startAutosave() {
  onDraft("edit", () => save(true));
  onDraft("change", () => save(false));
  onPress(byId("duplicate"), () => {
    startBoard({ ...currentDraft() }, { isResult: false });
    if (open) showBriefNotice("copy", t("This is a copy. The original is in My boards."));
  });
  onPress(byId("new-board"), () => startBoard({ ...BLANK }, {}));
  window.addEventListener("hashchange", openAsked);
  const loose = takeLooseDraft();
  if (loose && !location.hash) show(loose);
  else openAsked();
  followOwnBoards(followOthers);
}

/** The board that was open stays as it is. @param {Draft} draft @param {View} view */
export function startBoard(draft, view) {
  if (open) history.pushState(null, "", "#new");
  [open, awaited] = [undefined, ""];
  draftHistory.open({ past: [draft], future: [], view });
  save(true);
  window.scrollTo(0, 0);
}

/** @param {boolean} isEdit Anything else stores only how the board is shown, and brings back none that was deleted. */
function save(isEdit) {
  const { steps, draft } = draftHistory;
  const isUnbegun = isBlank(draft) && (!open || steps.past.length === 1);
  isSaving = true;
  if (isUnbegun && isEdit && open) {
    deleteBoard(open.version); // Its first clue was undone.
    open = undefined;
  } else if (!isUnbegun && (isEdit || (stored() && holdsDraft(/** @type {OwnBoard} */ (open), draft)))) {
    const saved = saveSteps(steps, open);
    failure = typeof saved === "string" ? saved : "";
    if (typeof saved !== "string") open = saved;
    if (failure) showNotice("not-kept", failure);
    else removeNotice("not-kept");
  }
  isSaving = false;
  if (isEdit) {
    awaited = "";
    syncOwnBoardsSoon();
  }
  showPlace();
}

function stored() {
  return ownBoards().find(({ version }) => version === open?.version);
}

/** An edit from another tab or device shows here, as one more step to undo. */
function followOthers() {
  if (isSaving || isLeaving()) return;
  if (awaited) return openAsked();
  const later =
    open && !stored() && holdsDraft(open, currentDraft()) && ownBoards().find(({ key }) => key === open?.key);
  if (later) {
    const { past, view } = draftHistory.steps;
    open = later;
    draftHistory.open({ past: holdsDraft(later, currentDraft()) ? past : [...past, draftOf(later)], future: [], view });
  }
  showPlace();
}

function showPlace() {
  const board = stored();
  const gone = open ? t("This board was deleted from My boards. An edit brings it back.") : "";
  setText(byId("draft-kept"), failure || (board ? nameWhereKept(board) : gone));
  for (const id of ["duplicate", "new-board"]) enable(byId(id), !isBlank(currentDraft()));
  if (awaited) return;
  // Two versions that were edited apart share a key.
  const hasTwin = ownBoards().some((other) => other.key === open?.key && other.version !== open.version);
  const hash = open ? `#board=${hasTwin ? open.version : open.key}` : "";
  if (location.hash !== hash) history.replaceState(null, "", location.pathname + hash);
}

/** My boards links here with #new, or with #board= and a version or a key. */
function openAsked() {
  const asked = new URLSearchParams(location.hash.slice(1));
  const name = asked.get("board");
  if (!name && !asked.has("new")) return showPlace();
  const board = ownBoards().find(({ version, key }) => name === version || name === key);
  const wasAwaited = awaited;
  awaited = name && !board ? name : "";
  if (board) return show(board);
  if (!wasAwaited || !awaited) show(undefined);
  if (awaited && (ownSync.hasAnswered || ownSync.failure))
    showNotice("not-kept", t("That board is not on this device. Look for it in My boards."));
}

/** @param {OwnBoard | undefined} board */
function show(board) {
  [open, failure] = [board, ""];
  removeNotice("not-kept");
  draftHistory.open(board ? stepsOf(board) : { past: [BLANK], future: [], view: {} });
}
