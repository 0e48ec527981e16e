// The editor's board, which takes clues and patches by pointer and keyboard.

import { Gestures } from "../board/gestures.js";
import { digitOf, isChord, letterOf } from "../board/input.js";
import { BoardView } from "../board/view.js";
import { Zoom } from "../board/zoom.js";
/** @import {Cell, Shape} from "../game/code.js" */
/** @import {Accent} from "../board/view.js" */
/** @import {DraftHistory} from "./history.js" */
import { partsOf } from "../dom.js";
import { between } from "../game/rules.js";
import { t } from "../words.js";
import { clueOn, erased, withClue, withPatch } from "./draft.js";
import { ringedCells } from "./picture.js";

/** @type {Record<string, Shape>} */
const SHAPE_KEYS = { s: "square", w: "wide", t: "tall", f: "freeform" };

export class Canvas {
  #drawn = new AbortController();
  /** @type {Gestures | null} */
  #gestures = null;
  /** @type {BoardView | null} */
  #view = null;
  /** What the view was made from. */
  #source = "";
  /** @type {Zoom | null} */
  #zoom = null;
  /** @type {Cell} The cell that typing goes to. */
  #selected = [0, 0];
  /** Counts the numbers begun. Further digits add to the last while `#isTyping`, as one step to undo. */
  #numbers = 0;
  #isTyping = false;

  /** @param {HTMLElement} root @param {DraftHistory} history */
  constructor(root, history) {
    this.root = root;
    this.history = history;
    this.parts = partsOf(root);
    const { stage, palette } = this.parts;
    stage.addEventListener("keydown", (event) => {
      if (!isChord(event)) this.#type(SHAPE_KEYS[letterOf(event)] ?? digitOf(event));
    });
    stage.addEventListener("focusin", () => this.#gestures && this.#select(this.#gestures.cursor));
    palette.addEventListener("submit", (event) => event.preventDefault());
    for (const key of palette.querySelectorAll("button")) {
      key.addEventListener("mousedown", (event) => event.preventDefault()); // The cell keeps the focus.
      key.addEventListener("click", () => (key.value ? this.#type(key.value) : this.#erase(this.#selected)));
    }
  }

  /** Draw the draft afresh, keeping the focus and the zoom. @param {boolean} isEditable Otherwise a swipe scrolls. */
  draw(isEditable) {
    const { draft } = this.history;
    const source = JSON.stringify([isEditable, draft.width, draft.height, draft.clues, draft.patches]);
    if (source === this.#source) return;
    this.#source = source;
    const { stage } = this.parts;
    const hadFocus = stage.contains(document.activeElement);
    const [row, col] = this.#selected;
    this.#drawn.abort();
    this.#drawn = new AbortController();
    this.root.style.cssText = `--cols:${draft.width};--rows:${draft.height}`;
    this.#gestures = null;
    const view = new BoardView(stage, draft);
    this.#view = view;
    if (!isEditable) {
      this.#zoom = null;
      view.grid.setAttribute("aria-readonly", "true");
      for (const cell of view.cells) cell.removeAttribute("tabindex");
      return this.show([]);
    }
    view.element.classList.remove("shikaku");
    this.#gestures = new Gestures(view, {
      isActive: () => true,
      isPanning: () => Boolean(this.#zoom?.panning),
      tap: () => this.#beginNumber(),
      enter: () => this.#beginNumber(),
      preview: ({ from, to }) => view.select(between(from, to)),
      commit: ({ from, to }) => this.#drawPatch(from, to),
      cancel: () => view.select(null),
      erase: (cell) => this.#erase(cell),
      hold: () => false,
    });
    this.#zoom = new Zoom(view, this.parts.zoom, {
      place: this.#zoom?.place ?? null,
      interrupt: () => this.#gestures?.cancel(),
      signal: this.#drawn.signal,
    });
    this.show([]);
    this.#select([Math.min(row, draft.height - 1), Math.min(col, draft.width - 1)]);
    if (hadFocus) view.cell(this.#selected).focus({ preventScroll: true });
  }

  /** @param {Cell[]} ambiguous @param {import("../game/code.js").Patch[]} [solution] */
  show(ambiguous, solution) {
    /** @type {Accent[]} */
    const accents = ambiguous.map((cell) => ({ kind: "doubt", patch: [...cell, 1, 1], says: t("ambiguous") }));
    for (const cell of ringedCells()) accents.push({ kind: "unsure", patch: [...cell, 1, 1], says: t("hard to read") });
    this.#view?.draw({ patches: solution ?? this.history.draft.patches, accents });
  }

  /** @param {Cell} cell */
  goTo(cell) {
    this.#gestures?.moveTo(cell);
    this.#select(cell);
  }

  /** @param {Cell} cell */
  #select(cell) {
    this.#isTyping &&= String(cell) === String(this.#selected);
    this.#selected = cell;
    this.#view?.grid.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
    this.#view?.cell(cell).setAttribute("aria-selected", "true");
  }

  /** False leaves the cell to be a patch's corner. */
  #beginNumber() {
    this.#isTyping = false;
    return !this.#chosen().isDrawing;
  }

  /** @param {Cell} cell */
  #erase(cell) {
    this.#isTyping = false;
    this.history.change(erased(this.history.draft, cell));
  }

  /** @param {Cell} from @param {Cell} to */
  #drawPatch(from, to) {
    this.#isTyping = false;
    this.history.change(withPatch(this.history.draft, between(from, to), this.#chosen().withShape, Math.random));
  }

  /** Give the selected cell a digit or a shape. @param {string} key */
  #type(key) {
    if (!key || !this.#gestures) return;
    const [{ draft }, cell] = [this.history, this.#selected];
    const clue = clueOn(draft, cell) ?? { shape: /** @type {Shape} */ ("freeform"), area: null };
    const shape = Object.values(SHAPE_KEYS).find((name) => name === key);
    if (shape) return this.history.change(withClue(draft, cell, { ...clue, shape }));
    const longer = Number(`${this.#isTyping ? (clue.area ?? "") : ""}${key}`);
    if (!this.#isTyping) this.#numbers++;
    this.#isTyping = true;
    const area = (longer <= draft.width * draft.height ? longer : Number(key)) || null;
    this.history.change(withClue(draft, cell, { ...clue, area }), `number ${this.#numbers}`);
  }

  #chosen() {
    const form = new FormData(/** @type {HTMLFormElement} */ (this.parts.palette));
    return { isDrawing: form.get("tool") === "patch", withShape: form.has("with-shapes") };
  }
}
