// The editor's board, which takes clues and patches by pointer and keyboard.

import { Gestures } from "../../board/gestures.js";
import { digitOf, isChord, letterOf } from "../../board/input.js";
import { BoardView } from "../../board/view.js";
import { Zoom } from "../../board/zoom.js";
/** @import {Cell, Shape} from "../../game/code.js" */
/** @import {Accent} from "../../board/view.js" */
/** @import {DraftHistory} from "./history.js" */
import { partsOf } from "../../dom.js";
import { MAX_SIDE } from "../../game/code.js";
import { clueOn, erased, withClue, withPatch } from "../../game/draft.js";
import { between } from "../../game/rules.js";
import { t } from "../../words.js";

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
  /** The cell whose number is being typed. */
  #typing = "";

  /** @param {HTMLElement} root @param {DraftHistory} history */
  constructor(root, history) {
    this.root = root;
    this.history = history;
    this.parts = partsOf(root);
    this.parts.stage.addEventListener("keydown", (event) => this.#type(event));
  }

  /** Draw the draft afresh, keeping the focus and the zoom. @param {boolean} isEditable Otherwise a swipe scrolls. */
  draw(isEditable) {
    const { draft } = this.history;
    const source = JSON.stringify([isEditable, draft.width, draft.height, draft.clues, draft.patches]);
    if (source === this.#source) return;
    this.#source = source;
    const { stage } = this.parts;
    const hadFocus = stage.contains(document.activeElement);
    const [row, col] = this.#gestures?.cursor ?? [0, 0];
    this.#drawn.abort();
    this.#drawn = new AbortController();
    this.root.style.cssText = `--cols:${draft.width};--rows:${draft.height}`;
    const view = new BoardView(stage, draft);
    this.#view = view;
    if (!isEditable) {
      this.#gestures = this.#zoom = null;
      view.grid.setAttribute("aria-readonly", "true");
      for (const cell of view.cells) cell.removeAttribute("tabindex");
      return this.show([]);
    }
    view.element.classList.remove("shikaku");
    this.#gestures = new Gestures(view, {
      isActive: () => true,
      isPanning: () => Boolean(this.#zoom?.panning),
      tap: (cell) => this.#put(cell),
      enter: (cell) => this.#put(cell),
      preview: ({ from, to }) => view.select(between(from, to)),
      commit: ({ from, to }) => this.#drawPatch(from, to),
      cancel: () => view.select(null),
      erase: (cell) => this.history.change(erased(this.history.draft, cell)),
      hold: () => false,
    });
    this.#zoom = new Zoom(view, this.parts.zoom, {
      place: this.#zoom?.place ?? null,
      interrupt: () => this.#gestures?.cancel(),
      signal: this.#drawn.signal,
    });
    this.show([]);
    if (hadFocus)
      view.cell([Math.min(row, draft.height - 1), Math.min(col, draft.width - 1)]).focus({ preventScroll: true });
  }

  /** @param {Cell[]} ambiguous @param {import("../../game/code.js").Patch[]} [solution] */
  show(ambiguous, solution) {
    /** @type {Accent[]} */
    const accents = ambiguous.map((cell) => ({ kind: "doubt", patch: [...cell, 1, 1], says: t("ambiguous") }));
    this.#view?.draw({ patches: solution ?? this.history.draft.patches, accents });
  }

  /** Use the chosen tool on a cell. False leaves the cell to be a patch's corner. @param {Cell} cell */
  #put(cell) {
    const { tool, shape, area } = this.#chosen();
    const { draft } = this.history;
    if (tool === "patch") return false;
    if (tool === "clue" && !(/** @type {HTMLFormElement} */ (this.parts.palette).reportValidity())) return true;
    const there = clueOn(draft, cell);
    const isSame = there?.shape === shape && there.area === area;
    this.history.change(tool === "erase" || isSame ? erased(draft, cell) : withClue(draft, cell, { shape, area }));
    return true;
  }

  /** @param {Cell} from @param {Cell} to */
  #drawPatch(from, to) {
    const { tool, withShape } = this.#chosen();
    if (tool !== "erase") this.history.change(withPatch(this.history.draft, between(from, to), withShape, Math.random));
  }

  /** Digits give the focused cell a number, and S, W, T and F a shape. @param {KeyboardEvent} event */
  #type(event) {
    const cell = this.#gestures?.cursor;
    if (!cell || isChord(event)) return;
    const { draft } = this.history;
    const clue = clueOn(draft, cell) ?? { shape: /** @type {Shape} */ ("freeform"), area: null };
    const shape = SHAPE_KEYS[letterOf(event)];
    const digit = digitOf(event);
    if (shape) this.history.change(withClue(draft, cell, { ...clue, shape }));
    if (digit) {
      const longer = Number(`${this.#typing === String(cell) ? (clue.area ?? "") : ""}${digit}`);
      const area = (longer <= MAX_SIDE ** 2 ? longer : Number(digit)) || null;
      this.history.change(withClue(draft, cell, { ...clue, area }));
    }
    this.#typing = digit ? String(cell) : "";
  }

  #chosen() {
    const form = new FormData(/** @type {HTMLFormElement} */ (this.parts.palette));
    return {
      tool: form.get("tool"),
      shape: /** @type {Shape} */ (form.get("shape")),
      area: Number(form.get("number")) || null,
      withShape: form.has("with-shapes"),
    };
  }
}
