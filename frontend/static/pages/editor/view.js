// Whether the draft shows as a result or for editing, and the reader's notes on it. Both outlive a reload.

import { recallOwn, rememberOwn } from "../../store/personal.js";
import { currentCode, draftHistory } from "./open-draft.js";

/** @typedef {{isResult?: boolean, code?: string, notes?: string[]}} View */

/** @type {View | undefined} */
let kept;
const name = () => `${draftHistory().name}-view`;

export function isResult() {
  return Boolean(view().isResult && currentCode());
}

/** @param {boolean} wanted */
export function setResult(wanted) {
  if (wanted !== Boolean(view().isResult)) keep({ isResult: wanted });
}

/** They are about the board as it was read, so an edit hides them and Undo brings them back. */
export function currentNotes() {
  return view().code === currentCode() ? (view().notes ?? []) : [];
}

/** @param {string} code @param {string[]} notes */
export function setNotes(code, notes) {
  keep({ code, notes });
}

/** @returns {View} */
function view() {
  kept ??= recallOwn(name(), {});
  return kept;
}

/** @param {View} change */
function keep(change) {
  kept = { ...view(), ...change };
  rememberOwn(name(), kept);
}
