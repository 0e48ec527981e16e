// Turns gestures into moves by the rules, and wires Undo, Redo and Clear. Every mode draws through this.

import { Gestures } from "../../board/gestures.js";
import { BoardView } from "../../board/view.js";
import { offerZoom } from "../../board/zoom.js";
/** @import {Accent} from "../../board/view.js" */
/** @import {Cell, Patch} from "../../game/code.js" */
/** @import {Game} from "../../game/game.js" */
import { byId, enable, onPress } from "../../dom.js";
import { isShikaku } from "../../game/code.js";
import { clearing, markAt, marking, patchAt, placing, strokeOwner } from "../../game/effects.js";
import { between, brokenRule } from "../../game/rules.js";
import { counted, describeMove, explainRule, namePatch } from "../../game/words.js";
import { settings } from "../../store/settings.js";
import { announce, say } from "./message.js";

export const KEYS =
  "Arrows move, and N goes to the next clue. Enter sets a corner, then places the patch. Backspace removes.";
const STROKE_FAULTS = {
  no_clue: "Start from a clue, or from a cell that is marked for it.",
  several_clues: "Marks belong to one clue, and these cells hold another.",
  on_patch: "A patch covers some of those cells.",
};

export class Drawing {
  /** Whether strokes mark cells in place of drawing patches. */
  marking = false;
  /** While paused, the board takes no input. */
  paused = false;
  /** @type {Accent[]} Cleared by the next change. */
  accents = [];
  /** @type {Patch[] | null} Shown in place of the player's own. */
  showing = null;
  /** @type {() => number[] | null} */
  counts = () => null;

  /** @param {Game} game @param {() => void} prompt Says what fits when nothing has just happened. @param {AbortSignal} signal */
  constructor(game, prompt, signal) {
    this.game = game;
    this.prompt = prompt;
    const { width, height } = game.board;
    byId("table").style.cssText = `--cols:${width};--rows:${height}`;
    this.view = new BoardView(byId("stage"), game.board);
    this.gestures = new Gestures(this.view, {
      isActive: () => !this.paused && !game.position.over,
      tap: (cell) => !this.marking && this.#removePatch(cell),
      preview: (from, to, aloud) => this.#preview(from, to, aloud),
      commit: (from, to) => (this.marking ? this.#mark(from, to) : this.#place(between(from, to))),
      cancel: () => this.view.select(null),
      erase: (cell) => this.#removePatch(cell) || this.#unmark(cell),
      hold: (cell) => this.#unmark(cell),
    });
    this.#wireKeys();
    offerZoom(this.view, byId("zoom"), signal);
    game.addEventListener("change", () => this.reset(), { signal });
    game.addEventListener("move", () => this.#announceMove(), { signal });
    this.#wireButtons(signal);
    this.reset();
  }

  reset() {
    this.accents = [];
    this.showing = null;
    this.gestures.cancel();
    this.draw();
    this.prompt();
  }

  draw() {
    const { patches, marks, canUndo, canRedo, over } = this.game.position;
    this.view.draw({ patches: this.showing ?? patches, marks, accents: this.accents, counts: this.counts() });
    enable("undo", canUndo);
    enable("redo", canRedo);
    enable("clear", !over && patches.length + marks.length > 0);
  }

  #announceMove() {
    const { board, moves, position } = this.game;
    if (!position.over) announce(describeMove(board, moves[moves.length - 1], position.patches));
  }

  #wireKeys() {
    const { grid } = this.view;
    // Arriving by Tab brings up the keys, unless the message has something better to say.
    grid.addEventListener("keyup", ({ key }) => {
      if (key !== "Tab" || !byId("message").matches(".plain")) return;
      this.prompt();
      announce(KEYS);
    });
    grid.addEventListener("keydown", ({ key, shiftKey, ctrlKey, metaKey, altKey }) => {
      if (key === "Escape") this.prompt();
      if (key.toLowerCase() === "n" && !(ctrlKey || metaKey || altKey)) this.#goToClue(shiftKey);
    });
  }

  /** Move to the next clue that has no patch, so that nobody has to listen to every cell. @param {boolean} backwards */
  #goToClue(backwards) {
    const { board, position } = this.game;
    /** @type {Cell[]} */
    const cells = board.clues.map(({ row, col }) => [row, col]);
    const open = cells.filter((cell) => !patchAt(position, cell));
    if (backwards) open.reverse();
    const [row, col] = this.gestures.cursor;
    const next = open.find((cell) => Math.sign(cell[0] - row || cell[1] - col) === (backwards ? -1 : 1)) ?? open[0];
    if (next) this.gestures.moveTo(next);
  }

  /** @param {AbortSignal} signal */
  #wireButtons(signal) {
    const { game } = this;
    onPress("undo", () => this.paused || game.make("undo"), signal);
    onPress("redo", () => this.paused || game.make("redo"), signal);
    onPress("clear", () => this.paused || game.make("clear", clearing(game.position)), signal);
    /** @param {KeyboardEvent} event */
    const shortcut = (event) => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || document.querySelector("dialog[open]"))
        return;
      event.preventDefault();
      byId(key === "y" || event.shiftKey ? "redo" : "undo").click();
    };
    document.addEventListener("keydown", shortcut, { signal });
  }

  /** @param {Cell} from @param {Cell} to @param {boolean} aloud */
  #preview(from, to, aloud) {
    const { board, position } = this.game;
    const patch = between(from, to);
    const cells = patch[2] * patch[3];
    const faulty = this.marking ? typeof strokeOwner(board, position, from, to) === "string" : brokenRule(board, patch);
    this.view.select(patch, cells === 1 ? "corner" : faulty ? "broken" : "");
    if (!aloud) return;
    if (cells === 1 && this.marking && faulty) {
      this.gestures.cancel();
      return this.#mark(from, to);
    }
    if (cells === 1)
      say("plain", "", this.marking ? "Now pick the cell to mark up to." : "Now pick the opposite corner.");
    else say("plain", "", `${namePatch(patch)}, ${counted(cells, "cell")}${faulty ? ", breaks a rule" : ""}.`);
  }

  /** @param {Patch} patch */
  #place(patch) {
    const { board, position } = this.game;
    const rule = brokenRule(board, patch);
    const isThere = position.patches.some((other) => String(other) === String(patch));
    if ((rule && patch[2] * patch[3] === 1) || (isThere && !rule)) return this.prompt();
    const keeps = settings.mistakes === "auto" ? isShikaku(board) : settings.mistakes === "keep";
    if (rule && !keeps) this.view.shake(patch);
    else if (!isThere) this.game.make("place", placing(board, position, patch));
    if (rule) say("mistake", ...explainRule(board, patch, rule));
  }

  /** @param {Cell} from @param {Cell} to */
  #mark(from, to) {
    const { board, position } = this.game;
    const owner = strokeOwner(board, position, from, to);
    if (typeof owner === "string") {
      this.view.shake(between(from, to));
      return say("mistake", "Not marked.", STROKE_FAULTS[owner]);
    }
    const effects = marking(board, position, owner, between(from, to));
    if (effects.add || effects.mark?.length) this.game.make("mark", effects);
    else this.prompt();
  }

  /** @param {Cell} cell */
  #removePatch(cell) {
    const patch = patchAt(this.game.position, cell);
    if (patch) this.game.make("remove", { remove: [patch] });
    return Boolean(patch);
  }

  /** @param {Cell} cell */
  #unmark(cell) {
    const mark = markAt(this.game.position, cell);
    if (mark) this.game.make("mark", { unmark: [mark] });
    return Boolean(mark);
  }
}
