// Shows the solver's steps on the board, one at a time.

/** @import {Accent, BoardView} from "../board/view.js" */
/** @import {Board, Cell} from "../game/code.js" */
/** @import {Table} from "./table.js" */
import { locatePatch, nameCell } from "../game/names.js";
import { route } from "../routes.js";
import { t } from "../words.js";

/** @typedef {import("../api.js").Schemas["Step"]} Step */

const MOST_CELLS_ALOUD = 6;
const WITH_LESSONS = ["only_fit", "only_reach", "shared_cells", "area_count", "look_ahead"];

/** @param {Table} table @param {Step[]} steps @param {{placing: boolean}} options Whether patches go down as they are reached. */
export function showSteps(table, steps, { placing }, index = 0) {
  const { board } = table.game;
  const step = steps[index];
  // What earlier steps of this argument showed stays on the board, more faintly.
  const start = steps.slice(0, index).findLastIndex((earlier) => earlier.placed) + 1;
  const known = steps.slice(start, index).flatMap((earlier) => remains(board, earlier));
  const turn = (/** @type {number} */ by) => steps[index + by] && showSteps(table, steps, { placing }, index + by);
  const slug = step.technique.replaceAll("_", "-");
  table.update({
    accents: [...known, ...accentsOf(board, step)],
    shown: placing ? steps.slice(0, index + 1).flatMap(({ placed }) => (placed ? [placed] : [])) : null,
    message: {
      tone: "note",
      title: t("{technique}.", { technique: step.title }),
      link: WITH_LESSONS.includes(step.technique) ? route("lesson", { slug }) : undefined,
      text: step.text,
      unseen: whereabouts(table.view, step, placing),
      reword: () => turn(0),
      pager: steps.length > 1 ? { index, count: steps.length, turn } : undefined,
    },
  });
}

/** @param {Board} board @param {{row: number, col: number}} cell */
export function clueAt(board, { row, col }) {
  return board.clues.findIndex((clue) => clue.row === row && clue.col === col);
}

/** What the marks on the board show, in words. @param {BoardView} view @param {Step} step @param {boolean} placing */
function whereabouts(view, { clue, cells, rejected, placed }, placing) {
  const marked = cells.slice(placed ? 1 : 0);
  const named = marked
    .slice(0, MOST_CELLS_ALOUD)
    .map((cell) => nameCell(view.seen(cell)))
    .join("; ");
  const more = marked.length - MOST_CELLS_ALOUD;
  const list = more > 0 ? t("{cells}; and {more} more", { cells: named, more }) : named;
  return [
    t("The clue is at {cell}.", { cell: nameCell(view.seen([clue.row, clue.col])) }),
    list && (placed ? t("Crosses: {cells}.", { cells: list }) : t("Marked: {cells}.", { cells: list })),
    rejected && t("The dashed patch is {patch}.", { patch: locatePatch(view.seen(rejected)) }),
    placed && placing && t("Its patch is {patch}.", { patch: locatePatch(view.seen(placed)) }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Board} board @param {Step} step @returns {Accent[]} */
function accentsOf(board, step) {
  const clue = clueAt(board, step.clue);
  const holdsClue = (/** @type {Cell} */ [row, col]) => clueAt(board, { row, col }) >= 0;
  /** @type {Accent[]} */
  const marked = step.cells.slice(step.placed ? 1 : 0).map((cell) => ({
    kind: step.placed ? "obstacle" : step.technique === "area_count" ? "region" : "reason",
    patch: [...cell, 1, 1],
    text: step.placed || holdsClue(cell) || ["area_count", "shared_cells"].includes(step.technique) ? "" : "?",
    says: step.placed ? t("crossed by the hint") : t("marked by the hint"),
    clue: step.rejected ? undefined : clue,
  }));
  if (step.rejected) marked.push({ kind: "outline", patch: step.rejected, says: t("in the dashed patch"), clue });
  return [...marked, { kind: "ring", patch: [step.clue.row, step.clue.col, 1, 1], says: t("the hint's clue"), clue }];
}

/** @param {Board} board @param {Step} step @returns {Accent[]} */
function remains(board, step) {
  if (!["only_reach", "shared_cells"].includes(step.technique)) return [];
  return step.cells.map((cell) => ({ kind: "known", patch: [...cell, 1, 1], clue: clueAt(board, step.clue) }));
}
