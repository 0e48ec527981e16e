// Hint and Check, which ask the server.

/** @import {Accent} from "../../board/view.js" */
/** @import {Patch} from "../../game/code.js" */
/** @import {Mark} from "../../game/moves.js" */
/** @import {Drawing} from "./drawing.js" */
/** @import {Step} from "./steps.js" */
import { aloud, byId, enable, onPress } from "../../dom.js";
import { encode } from "../../game/code.js";
import { placing } from "../../game/effects.js";
import { counted, locatePatch, nameCell, namePatch } from "../../game/words.js";
import { asApiError, post } from "../../store/api.js";
import { say, sayFailure } from "./message.js";
import { clueAt, showSteps } from "./steps.js";

/**
 * @typedef {{wrong: Patch[], wrong_marks: Mark[]}} Faults
 * @typedef {Faults & {clue: {row: number, col: number}, patch: Patch | null, steps: Step[]}} Hint
 */

const REST = 2000;

/** @param {Drawing} drawing @param {AbortSignal} signal */
export function offerHintAndCheck(drawing, signal) {
  const { game } = drawing;
  /** What the next press of each button goes on with. Any change to the board drops both. */
  let nextHint = askForHint;
  let nextCheck = askForCheck;
  const startOver = () => {
    [nextHint, nextCheck] = [askForHint, askForCheck];
  };
  game.addEventListener("change", startOver, { signal });

  /** Null if it failed, or if the board changed meanwhile. @param {string} path @param {string} needs */
  async function ask(path, needs) {
    const { moves, position } = game;
    try {
      const answer = await post(path, { code: encode(game.board), patches: position.patches, marks: position.marks });
      return moves === game.moves && !signal.aborted ? answer : null;
    } catch (error) {
      sayFailure(asApiError(error), needs);
      return null;
    }
  }

  async function askForHint() {
    /** @type {Hint | null} */
    const hint = await ask("hint/", "Hints need");
    if (!hint?.patch) return;
    const { patch } = hint;
    game.make("hint", { remove: hint.wrong, unmark: hint.wrong_marks });
    showSteps(drawing, hint.steps, { placing: false });
    nextHint = async () => {
      game.make("hint");
      drawing.accents = [{ kind: "outline", patch, says: "in the hint's patch", clue: clueAt(game.board, hint.clue) }];
      drawing.draw();
      const corner = aloud(`It starts at ${nameCell([patch[0], patch[1]])}.`);
      say("note", "Here is its patch.", `It is ${namePatch(patch)}.`, corner, " Draw it, or press Hint once more.");
      nextHint = async () => game.make("hint", placing(game.board, game.position, patch));
    };
  }

  async function askForCheck() {
    if (!game.position.patches.length && !game.position.marks.length) {
      return say("note", "Nothing to check yet.", "Draw a patch first.");
    }
    /** @type {Faults | null} */
    const faults = await ask("check/", "Check needs");
    if (!faults) return;
    game.make("check");
    const { wrong, wrong_marks: marks } = faults;
    if (!wrong.length && !marks.length) return say("note", "All right so far.", "Keep going.");
    /** @type {Patch[]} */
    const places = [...wrong, ...marks.map(([row, col]) => /** @type {Patch} */ ([row, col, 1, 1]))];
    drawing.accents = places.map((patch) => /** @type {Accent} */ ({ kind: "wrong", patch, says: "wrong" }));
    drawing.draw();
    const patches = counted(wrong.length, "patch", "patches");
    const what = [wrong.length && patches, marks.length && counted(marks.length, "mark")].filter(Boolean).join(" and ");
    const one = places.length === 1;
    const where = aloud(`${places.map(locatePatch).join("; ")}. `);
    say(
      "mistake",
      `${what} ${one ? "is" : "are"} wrong.`,
      where,
      `Press Check again to remove ${one ? "it" : "them"}.`,
    );
    nextCheck = async () => game.make("check", { remove: wrong, unmark: marks });
  }

  async function pressHint() {
    const moves = game.moves;
    enable("hint", false);
    await nextHint();
    if (game.moves !== moves) {
      byId("hint").classList.add("resting");
      await new Promise((resolve) => setTimeout(resolve, REST));
      byId("hint").classList.remove("resting");
    }
    enable("hint", true);
  }

  for (const id of ["hint", "check"]) enable(id, true);
  onPress("hint", pressHint, signal);
  onPress("check", () => nextCheck(), signal);
}
