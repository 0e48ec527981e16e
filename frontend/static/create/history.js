// The open board's drafts: its undo and redo, and how it is being shown.

/** @import {Draft, Steps} from "./draft.js" */

/** @type {Draft} */
export const BLANK = { width: 6, height: 6, clues: [], patches: [] };

/** Sends "edit" when the board itself has changed, and "change" after that and after anything else. */
export class DraftHistory extends EventTarget {
  /** @type {Steps} */
  steps = { past: [BLANK], future: [], view: {} };
  /** What the last change was typed in. */
  #field = "";

  get draft() {
    return this.steps.past[this.steps.past.length - 1];
  }

  /** Take another board, with its own steps. @param {Steps} steps */
  open(steps) {
    this.steps = steps;
    this.#field = "";
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Draft} draft @param {string} field A run of typing in one field or cell is one step. */
  change(draft, field = "") {
    if (JSON.stringify(draft) === JSON.stringify(this.draft)) return;
    if (field && field === this.#field) this.steps.past.pop();
    this.steps.past.push(draft);
    this.steps.future = [];
    this.#edited(field);
  }

  undo() {
    if (this.steps.past.length > 1) this.steps.future.push(...this.steps.past.splice(-1));
    this.#edited();
  }

  redo() {
    this.steps.past.push(...this.steps.future.splice(-1));
    this.#edited();
  }

  /** @param {boolean} isResult */
  showAs(isResult) {
    this.steps.view = { ...this.steps.view, isResult };
    this.dispatchEvent(new Event("change"));
  }

  #edited(field = "") {
    this.#field = field;
    // A draft with no clues is for editing, and stays so when it gets one.
    if (!this.draft.clues.length) this.steps.view.isResult = false;
    this.dispatchEvent(new Event("edit"));
    this.dispatchEvent(new Event("change"));
  }
}
