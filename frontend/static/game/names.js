// How things on a board are named to the player.

import { t, tn } from "../words.js";
/** @import {Board, Cell, Clue, Patch} from "./code.js" */
/** @import {Move} from "./moves.js" */
/** @import {Rule} from "./rules.js" */
import { traitsOf } from "./games.js";
import { cluesIn } from "./rules.js";

/** @param {{width: number, height: number}} board */
export function nameSize(board) {
  return `${board.width}×${board.height}`;
}

/** @param {string} game */
export function nameGame(game) {
  return traitsOf(game).name();
}

/** @param {string | null} difficulty */
export function nameDifficulty(difficulty) {
  /** @type {Record<string, string>} */
  const names = { easy: t("Easy"), medium: t("Medium"), hard: t("Hard"), expert: t("Expert") };
  return names[difficulty ?? ""] ?? t("Ungraded");
}

/** Such as "Patches 7×7 Hard": the boards whose times compare. @param {{game: string, width: number, height: number, difficulty: string | null}} kind */
export function nameKind(kind) {
  const named = { game: nameGame(kind.game), size: nameSize(kind), difficulty: nameDifficulty(kind.difficulty) };
  return t("{game} {size} {difficulty}", named);
}

/** @param {Cell} cell */
export function nameCell([row, col]) {
  return t("row {row}, column {column}", { row: row + 1, column: col + 1 });
}

/** @param {Clue} clue */
export function nameClue({ shape, area }) {
  if (shape === "square") return area ? t("Square clue {area}", { area }) : t("Square clue");
  if (shape === "wide") return area ? t("Wide clue {area}", { area }) : t("Wide clue");
  if (shape === "tall") return area ? t("Tall clue {area}", { area }) : t("Tall clue");
  return area ? t("clue {area}", { area }) : t("Freeform clue");
}

/** @param {Patch} patch */
export function namePatch([, , height, width]) {
  return t("{width} wide by {height} tall", { width, height });
}

/** A patch with its place, for those who cannot see it. @param {Patch} patch */
export function locatePatch(patch) {
  return t("{patch} from {cell}", { patch: namePatch(patch), cell: nameCell([patch[0], patch[1]]) });
}

/** @param {Board} board @param {Patch} patch @param {Rule} rule */
export function explainRule(board, patch, rule) {
  const inside = cluesIn(board, patch);
  if (rule === "no_clue") return { title: t("No clue inside."), text: t("Every patch holds exactly one clue.") };
  if (rule === "several_clues") {
    const text = t("A patch holds one clue, and this has {clues}.", { clues: inside.length });
    return { title: t("Several clues inside."), text };
  }
  const { shape, area } = board.clues[inside[0]];
  if (rule === "wrong_shape") return { title: t("Wrong shape."), text: explainShape(shape) };
  const text = tn(
    "This clue needs {count} cell, and the patch has {cells}.",
    "This clue needs {count} cells, and the patch has {cells}.",
    area ?? 0,
    { cells: patch[2] * patch[3] },
  );
  return { title: t("Wrong area."), text };
}

/** What an unfinished patch still lacks. @param {Board} board @param {Patch} patch */
export function explainTooSmall(board, patch) {
  const { shape, area } = board.clues[cluesIn(board, patch)[0]];
  const cells = patch[2] * patch[3];
  if (area)
    return tn("It needs {count} cell and has {cells}.", "It needs {count} cells and has {cells}.", area, { cells });
  if (shape === "square") return t("It must be as wide as it is tall.");
  return shape === "wide" ? t("It must be wider than it is tall.") : t("It must be taller than it is wide.");
}

/** @param {Clue["shape"]} shape */
function explainShape(shape) {
  if (shape === "square") return t("This clue needs a patch that is as wide as it is tall.");
  if (shape === "wide") return t("This clue needs a patch that is wider than it is tall.");
  return t("This clue needs a patch that is taller than it is wide.");
}

/** What a move did, and how far the board has got. @param {Board} board @param {Move} move @param {Patch[]} patches */
export function describeMove(board, move, patches) {
  /** @type {Record<string, string>} */
  const done = { undo: t("Undone."), redo: t("Redone."), clear: t("Cleared.") };
  const added = move.add?.[0];
  const { remove, mark, unmark } = move.do === "clear" ? {} : move;
  const sentences = [
    done[move.do],
    added && t("Placed {patch}.", { patch: namePatch(added) }),
    remove && tn("Removed {count} patch.", "Removed {count} patches.", remove.length),
    mark && tn("Marked {count} cell.", "Marked {count} cells.", mark.length),
    unmark && !added && tn("Unmarked {count} cell.", "Unmarked {count} cells.", unmark.length),
    tn("{placed} of {count} patch.", "{placed} of {count} patches.", board.clues.length, { placed: patches.length }),
  ];
  return sentences.filter(Boolean).join(" ");
}
