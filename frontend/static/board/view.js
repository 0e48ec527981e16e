// The playable board. It is given a scene and draws it, reusing its elements.
// A turned board shows its rows as columns. Cells and patches are the board's own, unless they come from `seen`.

import { make, setAttributes } from "../dom.js";
/** @import {Board, Cell, Patch} from "../game/code.js" */
/** @import {Mark} from "../game/moves.js" */
import { gameOf } from "../game/code.js";
import { coloursOf } from "../game/colours.js";
import { nameClue, nameGame, namePatch, nameSize } from "../game/names.js";
import { brokenRule, cellsOf, cluesIn } from "../game/rules.js";
import { formatFacts, t, tn } from "../words.js";
import { box, clueTile, frame, patchBox, resize, sumOf, washesOf } from "./picture.js";

/**
 * @typedef {{kind: string, patch: Patch, text?: string, says?: string, clue?: number}} Accent
 *   Something laid over cells: a hint's marks, or a mistake. `says` joins those cells' labels.
 * @typedef {{patches: Patch[], tentative?: Patch[], marks?: Mark[], accents?: Accent[], counts?: number[] | null}} Scene
 */

/** Sends a `draw` event after each drawing, and a `turn` event after each turn. */
export class BoardView extends EventTarget {
  turned = false;
  /** Whether patches, and the one being drawn, show "3 × 2 = 6". */
  sums = false;
  /** @type {Scene} */
  scene = { patches: [] };
  /** @type {Map<string, HTMLElement>} */
  #boxes = new Map();
  /** @type {string[]} What each cell's attributes were last made from. */
  #labelled = [];
  #work = make("div", { class: "work", "aria-hidden": "true" });
  #accents = make("div", { "aria-hidden": "true" });
  #count = new Text(); // Replacing the node at each step of a drag would make the browser test every :has() again.
  #selection = box("selection", [0, 0, 1, 1]);

  /** @param {HTMLElement} holder @param {Board} board */
  constructor(holder, board) {
    super();
    this.board = board;
    this.holder = holder;
    this.colours = coloursOf(board);
    this.cells = cellsOf([0, 0, board.height, board.width]).map(([row, col]) =>
      make("div", { role: "gridcell", "data-row": row, "data-col": col, tabindex: row + col ? -1 : 0 }),
    );
    for (const [index, clue] of board.clues.entries()) {
      this.cell([clue.row, clue.col]).append(clueTile(clue, this.colours[index]));
    }
    const label = t("{size} {game} board", { size: nameSize(board), game: nameGame(gameOf(board)) });
    this.grid = make("div", { role: "grid", "aria-label": label }, ...this.#rows());
    this.#selection.append(make("span", { class: "count", translate: "no" }, this.#count));
    setAttributes(this.#selection, { hidden: true, "aria-hidden": "true" });
    this.element = frame(board, this.#work, this.#accents, this.grid, this.#selection);
    this.viewport = make("div", { class: "viewport" }, this.element);
    const hadFocus = holder.contains(document.activeElement);
    holder.replaceChildren(this.viewport);
    this.draw({ patches: [] });
    if (hadFocus) this.cells[0].focus({ preventScroll: true });
  }

  /** @param {Cell} cell */
  cell([row, col]) {
    return this.cells[row * this.board.width + col];
  }

  /** Columns and rows, as they are seen. */
  get size() {
    const [height, width] = this.seen([this.board.height, this.board.width]);
    return { width, height };
  }

  /** A cell, a step or a patch as the player sees it. It also takes what they see back to the board's own. @template {Cell | Patch} T @param {T} place */
  seen(place) {
    return /** @type {T} */ (this.turned ? place.map((_, n) => place[n ^ 1]) : place);
  }

  /** The part of the board that the viewport shows, in cells as they are seen. */
  inView() {
    const [grid, port] = [this.grid.getBoundingClientRect(), this.viewport.getBoundingClientRect()];
    const cell = grid.width / this.size.width || 1;
    const [left, top] = [(port.left - grid.left) / cell, (port.top - grid.top) / cell];
    return { left, top, width: port.width / cell, height: port.height / cell };
  }

  /** Where a pointer is, in rows and columns and fractions of them. It never reaches past what is in view. @param {MouseEvent} event */
  pointAt({ clientX, clientY }) {
    const [grid, port] = [this.grid.getBoundingClientRect(), this.viewport.getBoundingClientRect()];
    const row = ((Math.max(port.top, Math.min(port.bottom - 1, clientY)) - grid.top) / grid.height) * this.size.height;
    const col = ((Math.max(port.left, Math.min(port.right - 1, clientX)) - grid.left) / grid.width) * this.size.width;
    return this.seen(/** @type {Cell} */ ([row, col]));
  }

  /** @param {boolean} turned */
  turn(turned) {
    if (turned === this.turned) return;
    const focused = this.cells.find((cell) => cell === document.activeElement);
    this.turned = turned;
    this.#labelled = [];
    this.element.classList.toggle("turned", turned);
    resize(this.element, this.size);
    this.grid.replaceChildren(...this.#rows());
    focused?.focus({ preventScroll: true });
    this.draw(this.scene);
    this.dispatchEvent(new Event("turn"));
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { patches, tentative = [], marks = [], accents = [], counts = null } = scene;
    const { board, colours } = this;
    /** @type {Map<string, () => HTMLElement>} */
    const wanted = new Map();
    for (const [clue, patch] of washesOf(board, marks)) {
      wanted.set(`wash ${[patch, clue]}`, () => box(`wash hue${colours[clue]}`, patch));
    }
    for (const [row, col, clue] of marks) {
      wanted.set(`mark ${[row, col, clue]}`, () => box(`mark hue${colours[clue]}`, [row, col, 1, 1]));
    }
    const keyOf = (/** @type {Patch} */ patch) => `patch ${patch} ${this.sums && this.seen(patch)}`;
    for (const patch of patches)
      wanted.set(keyOf(patch), () => patchBox(board, colours, patch, this.sums ? this.seen(patch) : null));
    for (const accent of accents) wanted.set(JSON.stringify(accent), () => this.#accentBox(accent));
    for (const [key, element] of this.#boxes) {
      if (wanted.has(key)) continue;
      element.remove();
      this.#boxes.delete(key);
    }
    for (const [key, build] of wanted) {
      if (this.#boxes.has(key)) continue;
      const element = build();
      this.#boxes.set(key, (element.matches(".accent") ? this.#accents : this.#work).appendChild(element));
    }
    for (const patch of patches)
      this.#boxes.get(keyOf(patch))?.classList.toggle("tentative", tentative.includes(patch));
    this.#label({ patches, tentative, marks, accents, counts });
    this.scene = scene;
    this.dispatchEvent(new Event("draw"));
  }

  /** Show the rectangle being drawn. @param {Patch | null} patch @param {string} tone */
  select(patch, tone = "") {
    this.#selection.hidden = !patch;
    if (!patch) return;
    const [row, col, height, width] = patch;
    const style = `--r:${row};--c:${col};--h:${height};--w:${width}`;
    const kind = height * width === 1 ? "single" : this.sums ? "summed" : "";
    setAttributes(this.#selection, { class: `box selection ${tone} ${kind}`, style });
    this.#count.data = height * width === 1 ? "" : this.sums ? sumOf(this.seen(patch)) : String(height * width);
  }

  /** @param {Patch} patch */
  shake(patch) {
    const ghost = this.#accents.appendChild(box("selection broken refused", patch));
    setTimeout(() => ghost.remove(), 650);
  }

  arrive() {
    this.element.classList.add("arriving");
  }

  ripple() {
    this.element.classList.add("ripple");
    setTimeout(() => this.element.classList.remove("ripple"), 1500);
  }

  /** In the order that they are seen, which is also the one that a screen reader follows. */
  #rows() {
    const { width, height } = this.size;
    return Array.from({ length: height }, (_, row) =>
      make("div", { role: "row" }, ...cellsOf([row, 0, 1, width]).map((cell) => this.cell(this.seen(cell)))),
    );
  }

  /** @param {Accent} accent */
  #accentBox({ kind, patch, text = "", clue }) {
    const hue = clue === undefined ? "" : `hue${this.colours[clue]}`;
    const element = box(`accent ${kind} ${hue}`, patch);
    element.textContent = text;
    return element;
  }

  /** @param {Required<Scene>} scene */
  #label({ patches, tentative, marks, accents, counts }) {
    const { board } = this;
    /** @type {string[][]} */
    const words = this.cells.map(() => []);
    /** @type {(patch: Patch) => number[]} */
    const under = (patch) => cellsOf(patch).map(([row, col]) => row * board.width + col);
    /** @type {Map<number, string>} */
    const covering = new Map();
    for (const clue of board.clues) words[clue.row * board.width + clue.col].push(nameClue(clue));
    for (const patch of patches) {
      const clue = board.clues[cluesIn(board, patch)[0]];
      const says = brokenRule(board, patch)
        ? t("in a patch {patch} that breaks a rule", { patch: namePatch(this.seen(patch)) })
        : t("in a patch {patch} of {clue}", { patch: namePatch(this.seen(patch)), clue: nameClue(clue) });
      for (const cell of under(patch)) {
        words[cell].push(says);
        covering.set(cell, String(patch));
      }
    }
    for (const [row, col, clue] of marks)
      words[row * board.width + col].push(t("marked for {clue}", { clue: nameClue(board.clues[clue]) }));
    for (const { patch, says } of accents) if (says) for (const cell of under(patch)) words[cell].push(says);
    const onTrial = new Set(tentative.flatMap(under));
    for (const cell of onTrial) words[cell].push(t("tentative"));
    const most = Math.max(2, ...(counts ?? []));
    for (const [n, element] of this.cells.entries()) {
      const count = counts && !covering.has(n) ? counts[n] : null;
      if (count !== null) words[n].push(tn("{count} patch could cover it", "{count} patches could cover it", count));
      // A move changes a few cells of what may be a thousand.
      const source = [covering.get(n), count && most, ...words[n]].join("\n");
      if (source === this.#labelled[n]) continue;
      this.#labelled[n] = source;
      const [row, col] = this.seen(/** @type {Cell} */ ([Math.floor(n / board.width), n % board.width]));
      setAttributes(element, {
        "aria-label": formatFacts([t("Row {row}, column {column}", { row: row + 1, column: col + 1 }), ...words[n]]),
        "data-patch": covering.get(n),
        "data-tentative": onTrial.has(n),
        "data-count": count,
        style: count ? `--shade:${(Math.log(count) / Math.log(most)).toFixed(2)}` : null,
      });
    }
  }
}
