// My boards in a progress file. They are laid out as in an account's download, so either file brings them back.

/** @import {Draft} from "./draft.js" */
import { decode, MAX_SIDE } from "../game/code.js";
import { isOnBoard } from "../game/rules.js";
import { draftOf, holdsDraft, keepBoard, ownBoards } from "./own-boards.js";
import { takeLooseDraft } from "./own-history.js";

export function exportOwnBoards() {
  takeLooseDraft();
  return ownBoards().map(({ state, replaces, refusal, ...board }) => board);
}

/**
 * Keep those that are not here already. Each becomes a new version, since one that was deleted can never return.
 * `refusal` says why some could not be kept.
 * @param {unknown} items
 */
export function importOwnBoards(items) {
  const outcome = { added: 0, damaged: 0, refusal: "" };
  for (const item of Array.isArray(items) ? items : []) {
    const draft = readDraft(item);
    if (!draft) outcome.damaged++;
    else if (!ownBoards().some((board) => holdsDraft(board, draft))) {
      const kept = keepBoard(draft);
      if (typeof kept === "string") return { ...outcome, refusal: kept };
      outcome.added++;
    }
  }
  return outcome;
}

/** @param {any} item @returns {Draft | null} */
function readDraft(item) {
  try {
    const { width, height, code, patches } = item;
    const size = code ? decode(code) : item;
    const isSized = [width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE);
    /** @param {any} patch */
    const isPatch = (patch) => patch.length === 4 && patch.every(Number.isInteger) && isOnBoard(size, patch);
    return isSized && size.width === width && size.height === height && patches.every(isPatch) ? draftOf(item) : null;
  } catch {
    return null;
  }
}
