// The draft with its undo and redo, kept over a reload.

/** @import {Draft} from "../../game/draft.js" */
import { decode, encode } from "../../game/code.js";
import { isOnBoard } from "../../game/rules.js";
import { recallOwn, rememberOwn } from "../../store/personal.js";

const KEPT = 50;
/** @type {Draft} */
export const BLANK = { width: 6, height: 6, clues: [], patches: [] };

/** Sends "change". */
export class DraftHistory extends EventTarget {
  /** @type {Draft[]} */
  future = [];
  /** The field that the last change was typed in. */
  #field = "";

  /** @param {string} name */
  constructor(name) {
    super();
    this.name = name;
    /** @type {Draft[]} The last is the present. */
    this.past = Object.values(recallOwn(name, {})).filter(isDraft);
    if (!this.past.length) this.past.push(BLANK);
  }

  get draft() {
    return this.past[this.past.length - 1];
  }

  /** @param {Draft} draft @param {string} field A run of typing in one field is one step. */
  change(draft, field = "") {
    if (JSON.stringify(draft) === JSON.stringify(this.draft)) return;
    if (field && field === this.#field) this.past.pop();
    this.past.push(draft);
    this.future = [];
    this.#changed(field);
  }

  undo() {
    if (this.past.length > 1) this.future.push(...this.past.splice(-1));
    this.#changed();
  }

  redo() {
    this.past.push(...this.future.splice(-1));
    this.#changed();
  }

  #changed(field = "") {
    this.#field = field;
    // A big board keeps fewer steps, so that its history cannot fill the storage.
    rememberOwn(this.name, this.past.slice(-Math.min(KEPT, Math.ceil(2000 / (this.draft.clues.length + 1)))));
    this.dispatchEvent(new Event("change"));
  }
}

/** @param {any} draft @returns {draft is Draft} */
function isDraft(draft) {
  try {
    const clues = draft.clues.length ? draft.clues : [{ row: 0, col: 0, shape: "square", area: 1 }];
    const board = decode(encode({ ...draft, clues }));
    return draft.patches.every((/** @type {Draft["patches"][0]} */ patch) => isOnBoard(board, patch));
  } catch {
    return false;
  }
}
