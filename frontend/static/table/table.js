// A board in play with its tools, mounted on an element. Its state changes through `update` alone, which draws it.

/** @import {Accent} from "../board/view.js" */
/** @import {Patch} from "../game/code.js" */
/** @import {Game} from "../game/game.js" */
/** @import {Work} from "../game/moves.js" */
/** @import {Message} from "./message.js" */
import { Gestures } from "../board/gestures.js";
import { BoardView } from "../board/view.js";
import { onPress, partsOf } from "../dom.js";
import { clearing } from "../game/effects.js";
import { describeMove } from "../game/names.js";
import { settings } from "../store/settings.js";
import { drawingOn } from "./drawing.js";
import { cueMove } from "./feedback.js";
import { listenForKeys } from "./keys.js";
import { whyNotSolved } from "./message.js";
import { render } from "./render.js";
import { makeRoomForWords } from "./room.js";
import { shouldTurn, sizeStage, turnWithWindow, zoomOn } from "./screen.js";

/**
 * @typedef {object} State
 * @property {Game["position"]} position
 * @property {boolean} locked The board takes no input.
 * @property {boolean} marking Strokes mark cells, and do not draw patches.
 * @property {boolean} turned A wide board stands upright.
 * @property {boolean} sums
 * @property {boolean} shading
 * @property {Patch[][] | null} candidates What shading counts.
 * @property {{patch: Patch, tone: string} | null} selection The rectangle being drawn.
 * @property {Accent[]} accents Cleared by the next move.
 * @property {Patch[] | null} shown In place of the player's own patches, until the next move.
 * @property {Work["marks"] | null} shownMarks Likewise.
 * @property {Message | null} message
 * @property {"off" | "ready" | "waiting" | "resting"} hint
 * @property {"off" | "ready" | "waiting" | "resting"} check
 * @property {Work | null} checkpoint The board as it stood there. Patches drawn since are tentative.
 * @property {boolean} isNewcomer The key to the shapes is shown.
 * @property {string} time
 * @property {"start" | "paused" | "idle" | null} cover Why the board is hidden. It then takes no input.
 * @property {boolean} hasOtherVersion
 */

/** @type {Omit<State, "position">} */
const START = {
  locked: false,
  marking: false,
  turned: false,
  sums: false,
  shading: false,
  candidates: null,
  selection: null,
  accents: [],
  shown: null,
  shownMarks: null,
  message: null,
  hint: "off",
  check: "off",
  checkpoint: null,
  isNewcomer: false,
  time: "",
  cover: null,
  hasOtherVersion: false,
};

export class Table {
  /** @type {Readonly<State>} */
  #state;

  /**
   * @param {HTMLElement} root Holds a stage and a message, and any of the tools, each named by `data-part`.
   * @param {Game} game
   * @param {{prompt: (table: Table) => Message, signal: AbortSignal}} options
   *   The prompt is what to say when nothing has just happened. The signal takes the table down.
   */
  constructor(root, game, { prompt, signal }) {
    this.root = root;
    this.game = game;
    this.prompt = prompt;
    this.signal = signal;
    this.parts = partsOf(root);
    const turned = shouldTurn(this, false);
    sizeStage(this, turned);
    this.view = new BoardView(this.parts.stage, game.board);
    this.view.turn(turned);
    this.zoom = zoomOn(this);
    this.gestures = new Gestures(this.view, drawingOn(this));
    this.#state = { ...START, turned, sums: settings().maths === "on", position: game.position };
    render(this, this.#state, {});
    this.showPrompt();

    listenForKeys(this);
    window.addEventListener("settings", () => this.update({ sums: settings().maths === "on" }), { signal });
    turnWithWindow(this);
    makeRoomForWords(this);
    game.addEventListener("change", () => this.reset(), { signal });
    game.addEventListener("move", () => this.#speakMove(), { signal });
    game.addEventListener("move", () => cueMove(game), { signal });
    for (const kind of /** @type {const} */ (["undo", "redo", "clear"])) this.onPress(kind, () => this.use(kind));
  }

  get state() {
    return this.#state;
  }

  /** Late answers change nothing once the table is down, since another may stand on its element. @param {Partial<State>} changes */
  update(changes) {
    if (this.signal.aborted) return;
    const before = this.#state;
    this.#state = { ...before, ...changes };
    render(this, this.#state, before);
  }

  /** Show the game as it stands, with nothing laid over it. */
  reset() {
    this.gestures.cancel();
    this.update({
      position: this.game.position,
      accents: [],
      shown: null,
      shownMarks: null,
      message: whyNotSolved(this.game) ?? this.prompt(this),
    });
  }

  showPrompt() {
    this.showMessage(whyNotSolved(this.game) ?? this.prompt(this));
  }

  /** @param {Message} message */
  showMessage(message) {
    this.update({ message });
  }

  /** Have screen readers say this in place of the standing message, which they have heard. @param {string} text */
  speak(text) {
    if (this.state.message) this.showMessage({ ...this.state.message, spoken: text });
  }

  /** @param {"undo" | "redo" | "clear"} tool */
  use(tool) {
    const { position } = this.game;
    const isOn = { undo: position.canUndo, redo: position.canRedo, clear: true }[tool];
    if (isOn && !this.state.locked && !this.state.cover)
      this.game.make(tool, tool === "clear" ? clearing(position) : {});
  }

  lock() {
    this.gestures.cancel();
    this.update({ locked: true });
  }

  focus() {
    this.view.cell(this.gestures.cursor).focus({ preventScroll: true });
  }

  /** @param {string} part A button that this table may lack. @param {() => unknown} act */
  onPress(part, act) {
    if (this.parts[part]) onPress(this.parts[part], act, this.signal);
  }

  #speakMove() {
    const { board, moves, position } = this.game;
    const move = moves[moves.length - 1];
    const seen = { ...move, add: move.add?.map((patch) => this.view.seen(patch)) };
    if (!position.over) this.speak(describeMove(board, seen, position.patches));
  }
}
