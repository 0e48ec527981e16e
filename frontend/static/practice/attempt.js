// One position on the table, from its deal until a patch is found or shown.

/** @import {Patch} from "../game/code.js" */
/** @import {Message} from "../table/message.js" */
/** @import {Verdict} from "./game.js" */
/** @import {Dealt} from "./stock.js" */
import { placing } from "../game/effects.js";
import { locatePatch } from "../game/names.js";
import { cluesIn } from "../game/rules.js";
import { cue } from "../table/feedback.js";
import { showSteps } from "../table/steps.js";
import { Table } from "../table/table.js";
import { t } from "../words.js";
import { PracticeGame } from "./game.js";

/** @typedef {"asking" | "explained" | "done"} Phase */

export class Attempt {
  /** @type {Phase} */
  phase = "asking";
  /** No wrong patch has been drawn, and no reason has been shown. */
  unaided = true;
  /** @type {Patch | null} */
  #found = null;
  #wasShown = false;
  /** @type {Message} */
  #prompt;

  /**
   * @param {HTMLElement} root @param {Dealt} dealt
   * @param {{summary: string, onPhase: () => void, onFound: () => string | undefined, signal: AbortSignal}} options
   *   `onFound` may return news of the player's level.
   */
  constructor(root, dealt, options) {
    this.dealt = dealt;
    this.options = options;
    this.#prompt = { tone: "plain", title: t("Find one patch."), text: options.summary };
    const game = new PracticeGame(dealt, (verdict, patch) => this.#answer(verdict, patch));
    this.table = new Table(root, game, { prompt: () => this.#prompt, signal: options.signal });
    // The view keeps a patch's element for as long as the patch stands.
    for (const patch of this.table.view.element.querySelectorAll(".patch")) patch.classList.add("given");
    for (const patch of dealt.given) {
      const { row, col } = game.board.clues[cluesIn(game.board, patch)[0]];
      this.table.view.cell([row, col]).querySelector(".clue")?.classList.add("given");
    }
  }

  /** Give the reason for the patch that was found, where there is one, and else for the easiest. */
  explain() {
    showSteps(this.table, this.#ownReason() ?? this.dealt.reasons[0], { placing: false });
    if (this.phase !== "asking") return;
    this.unaided = false;
    this.#enter("explained");
  }

  showPatch() {
    const { game } = this.table;
    const patch = this.dealt.reasons[0].at(-1)?.placed;
    if (!patch || this.phase !== "explained") return;
    this.#wasShown = true;
    game.make("hint", placing(game.board, game.position, patch));
  }

  #ownReason() {
    return this.dealt.reasons.find((steps) => String(steps.at(-1)?.placed) === String(this.#found));
  }

  /** @param {Verdict} verdict @param {Patch} patch */
  #answer(verdict, patch) {
    const { table } = this;
    if (verdict === "right") return this.#finish(patch);
    cue("refused");
    if (verdict === "wrong") {
      this.unaided = false;
      const text = t("It fits its clue, but the rest of the board could not be finished. Have another look.");
      const accents = [{ kind: "wrong", patch, says: t("wrong") }];
      return table.update({ accents, message: { tone: "note", title: t("Not that one."), text } });
    }
    table.view.shake(patch);
    if (verdict === "given")
      table.showMessage({ tone: "note", title: t("The grey patches stay."), text: t("Draw on the empty cells.") });
  }

  /** @param {Patch} patch */
  #finish(patch) {
    this.#found = patch;
    const news = this.options.onFound();
    const unseen = t("Its patch is {patch}.", { patch: locatePatch(this.table.view.seen(patch)) });
    this.#prompt = this.#wasShown
      ? { tone: "note", title: t("Here is its patch."), text: news ?? t("Try the same idea on the next one."), unseen }
      : { tone: "note", title: t("That’s right."), text: news ?? this.#praise() };
    this.table.lock();
    this.table.showPrompt();
    this.#enter("done");
  }

  #praise() {
    if (!this.#ownReason()) return t("Another patch was as easy or easier to prove. Show why explains that one.");
    return this.unaided ? t("You found it at the first try.") : t("You got there. Try the same idea on the next one.");
  }

  /** @param {Phase} phase */
  #enter(phase) {
    this.phase = phase;
    this.options.onPhase();
  }
}
