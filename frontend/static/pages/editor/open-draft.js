// The draft that is open in the editor: how the rest of the page reads it, opens another, and hears of changes.

/** @import {Draft} from "../../game/draft.js" */
/** @import {Findings} from "./findings.js" */
import { readJson } from "../../dom.js";
import { encode } from "../../game/code.js";
import { savesReady } from "../../store/spaces.js";
import { DraftHistory } from "./history.js";

/** @type {DraftHistory | undefined} */
let opened;
/** @type {{draft: Draft, findings: Findings | null} | null} */
let judged = null;

export function draftHistory() {
  if (!opened) {
    savesReady(); // This first moves a guest's draft, or the first release's, into the player's space.
    opened = new DraftHistory(readJson().draft);
  }
  return opened;
}

/** Edits keep any key that a draft was loaded with, such as an id. An import and Clear start without. */
export function currentDraft() {
  return draftHistory().draft;
}

/** Empty while the draft has no clues. */
export function currentCode() {
  return currentDraft().clues.length ? encode(currentDraft()) : "";
}

/** What the solver found for the draft as it is now, or null until it has answered. */
export function currentFindings() {
  return judged?.draft === currentDraft() ? judged.findings : null;
}

/** Open another board, as a result that is edited on request. Undo brings back the one before. @param {Draft} draft */
export function loadDraft(draft) {
  draftHistory().change(draft);
  draftHistory().dispatchEvent(new Event("load"));
}

/** @param {Findings | null} findings */
export function setFindings(findings) {
  judged = { draft: currentDraft(), findings };
  draftHistory().dispatchEvent(new Event("findings"));
}

/** "change" is any change to the draft, Undo and loading too. @param {"change" | "load" | "findings"} type @param {() => unknown} hear */
export function onDraft(type, hear) {
  draftHistory().addEventListener(type, hear);
}
