// The draft that is open in the editor: how the rest of the page reads it, and hears of changes.

/** @import {Draft} from "./draft.js" */
/** @import {Findings} from "./findings.js" */
import { codeOf } from "./draft.js";
import { DraftHistory } from "./history.js";

export const draftHistory = new DraftHistory();
/** @type {{draft: Draft, findings: Findings | null} | null} */
let judged = null;

export function currentDraft() {
  return draftHistory.draft;
}

export function currentCode() {
  return codeOf(currentDraft());
}

export function isResult() {
  return Boolean(draftHistory.steps.view.isResult && currentCode());
}

/** They are about the board as it was read, so an edit hides them and Undo brings them back. */
export function currentNotes() {
  const { code, notes = [] } = draftHistory.steps.view;
  return code === currentCode() ? notes : [];
}

/** What the solver found for the draft as it is now, or null until it has answered. */
export function currentFindings() {
  return judged?.draft === currentDraft() ? judged.findings : null;
}

/** @param {Findings | null} findings */
export function setFindings(findings) {
  judged = { draft: currentDraft(), findings };
  draftHistory.dispatchEvent(new Event("findings"));
}

/** @param {"edit" | "change" | "findings"} type @param {() => unknown} hear */
export function onDraft(type, hear) {
  draftHistory.addEventListener(type, hear);
}
