// The playable board. It is given a scene and draws it, reusing its elements.

import { make, setAttributes } from "../dom.js";
/** @import {Board, Cell, Patch} from "../game/code.js" */
/** @import {Mark} from "../game/moves.js" */
import { gameOf } from "../game/code.js";
import { coloursOf } from "../game/colours.js";
import { nameClue, nameGame, namePatch, nameSize } from "../game/names.js";
import { brokenRule, cellsOf, cluesIn } from "../game/rules.js";
import { formatFacts, t, tn } from "../words.js";
import { box, clueTile, frame, patchBox, washesOf } from "./picture.js";

/**
 * @typedef {{kind: string, patch: Patch, text?: string, says?: string, clue?: number}} Accent
 *   Something laid over cells: a hint's marks, or a mistake. `says` joins those cells' labels.
 * @typedef {{patches: Patch[], tentative?: Patch[], marks?: Mark[], accents?: Accent[], counts?: number[] | null}} Scene
 */

export class BoardView {
  /** @type {Map<string, HTMLElement>} */
  #boxes = new Map();
  #layer = make("div", { "aria-hidden": "true" });
  #count = make("span", { class: "count" });
  #selection = box("selection", [0, 0, 1, 1]);

  /** @param {HTMLElement} holder @param {Board} board */
  constructor(holder, board) {
    this.board = board;
    this.holder = holder;
    this.colours = coloursOf(board);
    this.cells = cellsOf([0, 0, board.height, board.width]).map(([row, col]) =>
      make("div", { role: "gridcell", "data-row": row, "data-col": col, tabindex: row + col ? -1 : 0 }),
    );
    for (const [index, clue] of board.clues.entries()) {
      this.cell([clue.row, clue.col]).append(clueTile(clue, this.colours[index]));
    }
    const rows = Array.from({ length: board.height }, (_, row) =>
      make("div", { role: "row" }, ...this.cells.slice(row * board.width, (row + 1) * board.width)),
    );
    const label = t("{size} {game} board", { size: nameSize(board), game: nameGame(gameOf(board)) });
    this.grid = make("div", { role: "grid", "aria-label": label }, ...rows);
    this.#selection.append(this.#count);
    setAttributes(this.#selection, { hidden: true, "aria-hidden": "true" });
    this.element = frame(board, this.#layer, this.grid, this.#selection);
    const hadFocus = holder.contains(document.activeElement);
    holder.replaceChildren(this.element);
    this.draw({ patches: [] });
    if (hadFocus) this.cells[0].focus({ preventScroll: true });
  }

  /** @param {Cell} cell */
  cell([row, col]) {
    return this.cells[row * this.board.width + col];
  }

  /** @param {Scene} scene */
  draw({ patches, tentative = [], marks = [], accents = [], counts = null }) {
    const { board, colours } = this;
    /** @type {Map<string, () => HTMLElement>} */
    const wanted = new Map();
    for (const [clue, patch] of washesOf(board, marks)) {
      wanted.set(`wash ${[patch, clue]}`, () => box(`wash hue${colours[clue]}`, patch));
    }
    for (const [row, col, clue] of marks) {
      wanted.set(`mark ${[row, col, clue]}`, () => box(`mark hue${colours[clue]}`, [row, col, 1, 1]));
    }
    for (const patch of patches) wanted.set(`patch ${patch}`, () => patchBox(board, colours, patch));
    for (const accent of accents) wanted.set(JSON.stringify(accent), () => this.#accentBox(accent));
    for (const [key, element] of this.#boxes) {
      if (wanted.has(key)) continue;
      element.remove();
      this.#boxes.delete(key);
    }
    for (const [key, build] of wanted)
      if (!this.#boxes.has(key)) this.#boxes.set(key, this.#layer.appendChild(build()));
    for (const patch of patches)
      this.#boxes.get(`patch ${patch}`)?.classList.toggle("tentative", tentative.includes(patch));
    this.#label({ patches, tentative, marks, accents, counts });
  }

  /** Show the rectangle being drawn. @param {Patch | null} patch @param {string} tone */
  select(patch, tone = "") {
    this.#selection.hidden = !patch;
    if (!patch) return;
    const [row, col, height, width] = patch;
    const style = `--r:${row};--c:${col};--h:${height};--w:${width}`;
    setAttributes(this.#selection, { class: `box selection ${tone}`, style });
    this.#count.textContent = height * width > 1 ? String(height * width) : "";
  }

  /** @param {Patch} patch */
  shake(patch) {
    const ghost = this.#layer.appendChild(box("selection broken refused", patch));
    setTimeout(() => ghost.remove(), 650);
  }

  arrive() {
    this.element.classList.add("arriving");
  }

  ripple() {
    this.element.classList.add("ripple");
    setTimeout(() => this.element.classList.remove("ripple"), 1500);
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
    const words = this.cells.map((_, n) => [
      t("Row {row}, column {column}", { row: Math.floor(n / board.width) + 1, column: (n % board.width) + 1 }),
    ]);
    /** @type {(patch: Patch) => number[]} */
    const under = (patch) => cellsOf(patch).map(([row, col]) => row * board.width + col);
    /** @type {Map<number, string>} */
    const covering = new Map();
    for (const clue of board.clues) words[clue.row * board.width + clue.col].push(nameClue(clue));
    for (const patch of patches) {
      const clue = board.clues[cluesIn(board, patch)[0]];
      const says = brokenRule(board, patch)
        ? t("in a patch {patch} that breaks a rule", { patch: namePatch(patch) })
        : t("in a patch {patch} of {clue}", { patch: namePatch(patch), clue: nameClue(clue) });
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
      setAttributes(element, {
        "aria-label": formatFacts(words[n]),
        "data-patch": covering.get(n),
        "data-tentative": onTrial.has(n),
        "data-count": count,
        style: count ? `--shade:${(Math.log(count) / Math.log(most)).toFixed(2)}` : null,
      });
    }
  }
}
