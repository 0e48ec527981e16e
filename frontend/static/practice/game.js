// A game that starts part of the way through, and lets only a right patch down.

/** @import {Patch} from "../game/code.js" */
/** @import {Effects} from "../game/moves.js" */
/** @import {Dealt} from "./stock.js" */
import { decode } from "../game/code.js";
import { Game } from "../game/game.js";
import { movesInEffect } from "../game/moves.js";
import { brokenRule } from "../game/rules.js";

/** @typedef {"right" | "wrong" | "broken" | "given"} Verdict "given" is a try at removing or covering a given patch. */

export class PracticeGame extends Game {
  /** @param {Dealt} dealt @param {(verdict: Verdict, patch: Patch) => void} onVerdict */
  constructor({ code, given, answers }, onVerdict) {
    super(decode(code), Date.now);
    this.answers = answers;
    this.onVerdict = onVerdict;
    this.load([{ do: "place", at: this.now(), add: given }]);
  }

  /** @override @param {string} kind @param {Effects} effects */
  make(kind, effects = {}) {
    if (kind === "undo" && movesInEffect(this.moves).done.length === 1) return;
    const [added, removed] = [effects.add?.[0], effects.remove?.[0]];
    if (added && brokenRule(this.board, added)) return this.onVerdict("broken", added);
    if (removed) return this.onVerdict("given", added ?? removed);
    if (added && !this.answers.some((answer) => String(answer) === String(added)))
      return this.onVerdict("wrong", added);
    super.make(kind, effects);
    if (added) this.onVerdict("right", added);
  }
}
