// Hint and Check, which ask the server, or failing that the walk that the device keeps.

/** @import {Schemas} from "../api.js" */
/** @import {Patch} from "../game/code.js" */
/** @import {Asked} from "./kept-help.js" */
/** @import {Table} from "./table.js" */
import { post } from "../api.js";
import { encode } from "../game/code.js";
import { markAt, placing } from "../game/effects.js";
import { locatePatch, nameCell, namePatch } from "../game/names.js";
import { wait } from "../wait.js";
import { t, tn } from "../words.js";
import { loadSteps, noHelp, orWalk } from "./fallback.js";

const REST = 1000;
/** Longer than a double tap, so that what Check found is seen before a second press removes it. */
const LOOK = 1000;

/** @param {Table} table */
export function offerHintAndCheck(table) {
  const { game, signal } = table;
  /** What the next press of each button goes on with. Any move drops Check's, and a change to the board Hint's. */
  let nextHint = askForHint;
  let nextCheck = askForCheck;
  const drawn = () => JSON.stringify([game.position.patches, game.position.marks]);
  let hinted = drawn();
  const startOver = () => {
    nextCheck = askForCheck;
    if (drawn() !== hinted) nextHint = askForHint;
    hinted = drawn();
  };
  game.addEventListener("change", startOver, { signal });

  /** Null if it failed, or if the board changed meanwhile. @template T @param {(work: Asked) => Promise<T>} send */
  async function ask(send) {
    const { moves, position } = game;
    try {
      const answer = await send({ code: encode(game.board), patches: position.patches, marks: position.marks });
      return moves === game.moves && !signal.aborted ? answer : null;
    } catch (error) {
      table.showMessage(noHelp(error));
      return null;
    }
  }

  async function askForHint() {
    const hint = await ask(fetchHint);
    if (!hint?.clue) return;
    const { patch, clue, showSteps, clueAt } = hint;
    const removed = { patches: hint.wrong, marks: hint.wrong_marks };
    const marks = game.position.marks.filter((mark) => !removed.marks.map(String).includes(String(mark)));
    // What the steps prove is marked at once, since the player may draw the patch without another press.
    const proven = hint.marks.filter(([row, col]) => !markAt({ patches: [], marks }, [row, col]));
    game.make("hint", { remove: removed.patches, unmark: removed.marks, mark: proven });
    showSteps(table, hint.steps, { placing: false, marks, removed });
    if (!patch) return; // A long argument stops at its marks, and the next press goes on from them.
    nextHint = async () => {
      game.make("hint");
      outline(table, patch, clueAt(game.board, clue));
      nextHint = async () => game.make("hint", placing(game.board, game.position, patch));
    };
  }

  async function askForCheck() {
    if (!game.position.patches.length && !game.position.marks.length) {
      return table.showMessage({ tone: "note", title: t("Nothing to check yet."), text: t("Draw a patch first.") });
    }
    table.update({ check: "waiting", message: { tone: "note", text: t("Checking…") } });
    const faults = await ask((work) => orWalk(post("check/", work), (kept) => kept.check(work)));
    if (!faults) return;
    game.make("check");
    if (!faults.wrong.length && !faults.wrong_marks.length) {
      return table.showMessage({ tone: "note", title: t("All right so far."), text: t("Keep going.") });
    }
    showFaults(table, faults);
    nextCheck = async () => game.make("check", { remove: faults.wrong, unmark: faults.wrong_marks });
    table.update({ check: "resting" });
    await wait(LOOK);
  }

  async function pressCheck() {
    await nextCheck();
    table.update({ check: "ready" });
  }

  async function pressHint() {
    const moves = game.moves;
    table.update({ hint: "waiting" });
    await nextHint();
    if (game.moves !== moves) {
      table.update({ hint: "resting" });
      await wait(REST);
    }
    table.update({ hint: "ready" });
  }

  table.update({ hint: "ready", check: "ready" });
  table.onPress("hint", pressHint);
  table.onPress("check", pressCheck);
}

/** The hint, with the means to show it. @param {Asked} work */
async function fetchHint(work) {
  const hint = await orWalk(post("hint/", { ...work, stages: true }), (kept) => kept.hint(work));
  const { showSteps, clueAt } = await loadSteps();
  return { ...hint, showSteps, clueAt };
}

/** @param {Table} table @param {Patch} patch @param {number} clue */
function outline(table, patch, clue) {
  const seen = table.view.seen(patch);
  table.update({
    accents: [{ kind: "outline", patch, says: t("in the hint's patch"), clue }],
    message: {
      tone: "note",
      stays: true,
      title: t("Here is its patch."),
      text: t("It is {patch}. Draw it, or press Hint once more.", { patch: namePatch(seen) }),
      unseen: t("It starts at {cell}.", { cell: nameCell([seen[0], seen[1]]) }),
      reword: () => outline(table, patch, clue),
    },
  });
}

/** @param {Table} table @param {Schemas["Checked"]} faults */
function showFaults(table, { wrong, wrong_marks: marks }) {
  const places = [...wrong, ...marks.map(([row, col]) => /** @type {Patch} */ ([row, col, 1, 1]))];
  table.update({
    accents: places.map((patch) => ({ kind: "wrong", patch, says: t("wrong") })),
    message: {
      tone: "mistake",
      title: countFaults(wrong.length, marks.length),
      text: tn("Press Check again to remove it.", "Press Check again to remove them.", places.length),
      unseen: `${places.map((patch) => locatePatch(table.view.seen(patch))).join("; ")}.`,
      reword: () => showFaults(table, { wrong, wrong_marks: marks }),
    },
  });
}

/** @param {number} patches @param {number} marks */
function countFaults(patches, marks) {
  if (!marks) return tn("{count} patch is wrong.", "{count} patches are wrong.", patches);
  if (!patches) return tn("{count} mark is wrong.", "{count} marks are wrong.", marks);
  return t("{patches} and {marks} are wrong.", {
    patches: tn("{count} patch", "{count} patches", patches),
    marks: tn("{count} mark", "{count} marks", marks),
  });
}
