// Check and Hint from a board's walk, which the server's solver made. Nothing is worked out here: the player's work is
// compared with the walk's patches, and the walk's own steps are given, less those that the player has overtaken.

/** @import {Schemas} from "../api.js" */
/** @import {Board, Patch} from "./code.js" */
/** @import {Mark, Work} from "./moves.js" */
import { cellsOf, holds, overlap } from "./rules.js";

/** @typedef {Schemas["Walk"]} Walk @typedef {Schemas["WalkStep"]} Step */

/** @param {Board} board @param {Walk} walk @param {Work} work */
export function checkByWalk(board, { legs }, { patches, marks }) {
  const right = new Set(legs.map(({ patch }) => String(patch)));
  /** @param {Mark} mark */
  const isRight = ([row, col, clue]) =>
    legs.some(({ patch }) => holds(patch, row, col) && holds(patch, board.clues[clue].row, board.clues[clue].col));
  return {
    wrong: patches.filter((patch) => !right.has(String(patch))),
    wrong_marks: marks.filter((mark) => !isRight(mark)),
  };
}

/**
 * The first patch of the walk that the player lacks, and why. They have all those before it, so its reasons hold once
 * their wrong work is gone. Null at a guess, since what else they have drawn may let logic go on.
 * @param {Board} board @param {Walk} walk @param {Work} work
 */
export function hintByWalk(board, walk, work) {
  const faults = checkByWalk(board, walk, work);
  const drawn = new Set(work.patches.map(String));
  const index = walk.legs.findIndex(({ patch }) => !drawn.has(String(patch)));
  if (index < 0) return { ...faults, clue: null, patch: null, steps: [], marks: [] };
  const { patch, goal, steps: all } = walk.legs[index];
  if (all[0].technique === "guess") return null;
  const ahead = walk.legs.slice(index).flatMap((leg) => (drawn.has(String(leg.patch)) ? [leg.patch] : []));
  const open = all.flatMap((step) => stillOpen(step, ahead));
  const steps = open.map((step, place) =>
    place ? step : { ...step, text: step.opening ?? step.text, goal: open.length > 1 ? goal : null },
  );
  return { ...faults, clue: steps[steps.length - 1].clue, patch, steps, marks: provenMarks(board, patch, steps) };
}

/** What is left of a step beside patches that the walk had yet to reach. @param {Step} step @param {Patch[]} ahead @returns {Step[]} */
function stillOpen(step, ahead) {
  if (!ahead.length) return [step];
  const isCovered = (/** @type {Patch} */ patch) => ahead.some((other) => overlap(other, patch));
  if (step.dashed.some(({ patch }) => isCovered(patch))) {
    return (step.parts ?? []).flatMap((part) => stillOpen(part, ahead));
  }
  if (step.technique === "shared_cells") {
    const boxes = step.boxes.filter(({ patch }) => !isCovered(patch));
    const cells = step.cells.filter(([row, col]) => !isCovered([row, col, 1, 1]));
    return boxes.length ? [{ ...step, clue: boxes[0].clue, boxes, cells }] : [];
  }
  if (isCovered([step.clue.row, step.clue.col, 1, 1])) return [];
  // The dotted patch shows how close others get. With more drawn, that is sure only of one that touches the cells.
  const { rival } = step;
  /** @type {(patch: Patch) => boolean} */
  const touches = (patch) =>
    step.cells
      .slice(step.placed ? 1 : 0)
      .some(([row, col]) => overlap(patch, [row - 1, col, 3, 1]) || overlap(patch, [row, col - 1, 1, 3]));
  return [{ ...step, rival: rival && !isCovered(rival.patch) && touches(rival.patch) ? rival : null }];
}

/** The boxes of other clues than the hint's own, which stay as marks. @param {Board} board @param {Patch} goal @param {Step[]} steps */
function provenMarks(board, goal, steps) {
  /** @type {Map<string, Mark>} */
  const marks = new Map();
  for (const { clue, patch } of steps.flatMap(({ boxes }) => boxes)) {
    if (holds(goal, clue.row, clue.col)) continue;
    const owner = board.clues.findIndex(({ row, col }) => row === clue.row && col === clue.col);
    for (const [row, col] of cellsOf(patch)) {
      if (row !== clue.row || col !== clue.col) marks.set(String([row, col]), [row, col, owner]);
    }
  }
  return [...marks.values()];
}
