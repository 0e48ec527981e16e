// Shows the solver's steps on the board, one at a time.

/** @import {Accent} from "../../board/view.js" */
/** @import {Board, Cell, Patch} from "../../game/code.js" */
/** @import {Drawing} from "./drawing.js" */
import { aloud, button, byId, make, setAttributes } from "../../dom.js";
import { locatePatch, nameCell } from "../../game/words.js";
import { say } from "./message.js";

/**
 * @typedef {{technique: string, title: string, text: string, clue: {row: number, col: number}, cells: Cell[],
 *   rejected: Patch | null, placed: Patch | null, area: number | null}} Step
 */

const MOST_CELLS_ALOUD = 6;
const WITH_LESSONS = ["only_fit", "only_reach", "shared_cells", "area_count", "look_ahead"];

/** @param {Drawing} drawing @param {Step[]} steps @param {{placing: boolean}} options Whether patches go down as they are reached. */
export function showSteps(drawing, steps, { placing }) {
  let index = 0;
  const back = button("‹", () => turn(-1), { class: "icon", "aria-label": "Previous step" });
  const forward = button("›", () => turn(1), { class: "icon", "aria-label": "Next step" });
  const place = make("span");

  /** @param {number} by */
  function turn(by) {
    const focused = document.activeElement;
    index = Math.max(0, Math.min(steps.length - 1, index + by));
    const step = steps[index];
    // What earlier steps of this argument showed stays on the board, more faintly.
    const start = steps.slice(0, index).findLastIndex((earlier) => earlier.placed) + 1;
    const known = steps.slice(start, index).flatMap((earlier) => remains(drawing.game.board, earlier));
    drawing.accents = [...known, ...accentsOf(drawing.game.board, step)];
    if (placing) drawing.showing = steps.slice(0, index + 1).flatMap(({ placed }) => (placed ? [placed] : []));
    drawing.draw();
    const href = `/learn/${step.technique.replaceAll("_", "-")}/`;
    const title = WITH_LESSONS.includes(step.technique) ? make("a", { href }, `${step.title}.`) : `${step.title}.`;
    say("note", title, step.text, aloud(whereabouts(step, placing)));
    if (steps.length === 1) return;
    place.textContent = `${index + 1}/${steps.length}`;
    setAttributes(back, { "aria-disabled": index === 0 && "true" });
    setAttributes(forward, { "aria-disabled": index === steps.length - 1 && "true" });
    byId("pager").append(back, forward, place);
    if (focused === back || focused === forward) /** @type {HTMLElement} */ (focused).focus();
  }
  turn(0);
}

/** @param {Board} board @param {{row: number, col: number}} cell */
export function clueAt(board, { row, col }) {
  return board.clues.findIndex((clue) => clue.row === row && clue.col === col);
}

/** What the marks on the board show, in words. @param {Step} step @param {boolean} placing */
function whereabouts({ clue, cells, rejected, placed }, placing) {
  const marked = cells.slice(placed ? 1 : 0);
  const more = marked.length > MOST_CELLS_ALOUD ? `; and ${marked.length - MOST_CELLS_ALOUD} more` : "";
  return [
    `The clue is at ${nameCell([clue.row, clue.col])}.`,
    marked.length
      ? `${placed ? "Crosses" : "Marked"}: ${marked.slice(0, MOST_CELLS_ALOUD).map(nameCell).join("; ")}${more}.`
      : "",
    rejected ? `The dashed patch is ${locatePatch(rejected)}.` : "",
    placed && placing ? `Its patch is ${locatePatch(placed)}.` : "",
  ].join(" ");
}

/** @param {Board} board @param {Step} step @returns {Accent[]} */
function accentsOf(board, step) {
  const clue = clueAt(board, step.clue);
  const holdsClue = (/** @type {Cell} */ [row, col]) => clueAt(board, { row, col }) >= 0;
  /** @type {Accent[]} */
  const marked = step.cells.slice(step.placed ? 1 : 0).map((cell) => ({
    kind: step.placed ? "obstacle" : step.technique === "area_count" ? "region" : "reason",
    patch: [...cell, 1, 1],
    text: step.placed ? "×" : holdsClue(cell) || ["area_count", "shared_cells"].includes(step.technique) ? "" : "?",
    says: step.placed ? "crossed by the hint" : "marked by the hint",
    clue: step.rejected ? undefined : clue,
  }));
  if (step.rejected) marked.push({ kind: "outline", patch: step.rejected, says: "in the dashed patch", clue });
  return [...marked, { kind: "ring", patch: [step.clue.row, step.clue.col, 1, 1], says: "the hint's clue", clue }];
}

/** @param {Board} board @param {Step} step @returns {Accent[]} */
function remains(board, step) {
  if (!["only_reach", "shared_cells"].includes(step.technique)) return [];
  return step.cells.map((cell) => ({ kind: "known", patch: [...cell, 1, 1], clue: clueAt(board, step.clue) }));
}
