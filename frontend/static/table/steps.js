// Shows the solver's steps on the board, one at a time. A first visit does without this module and its styles.

/** @import {Accent, BoardView} from "../board/view.js" */
/** @import {Board, Cell, Patch} from "../game/code.js" */
/** @import {Mark} from "../game/moves.js" */
/** @import {Table} from "./table.js" */
import { make } from "../dom.js";
import { patchAt } from "../game/effects.js";
import { locatePatch, nameCell } from "../game/names.js";
import { route } from "../routes.js";
import { loadStyles } from "../styles.js";
import { t, tn } from "../words.js";

/** @typedef {Omit<import("../api.js").Schemas["Step"], "message">} Step */
/**
 * @typedef {object} Options
 * @property {boolean} placing Whether patches go down as they are reached.
 * @property {Patch[]} [from] The patches that they go down beside.
 * @property {Mark[]} [marks] To show in place of the board's, which may hold what the steps have yet to prove.
 * @property {{patches: Patch[], marks: Mark[]}} [removed] The wrong work that has just been taken away.
 */

const MOST_CELLS_ALOUD = 6;
const WITH_LESSONS = ["only_fit", "only_reach", "shared_cells", "area_count", "look_ahead"];

export function loadStepStyles() {
  return loadStyles("css/steps.css");
}

/** @param {Table} table @param {Step[]} steps @param {Options} options */
export function showSteps(table, steps, { placing, from = [], marks, removed }, index = 0) {
  const { board } = table.game;
  const step = steps[index];
  // What earlier steps of this argument showed stays on the board, more faintly.
  const start = steps.slice(0, index).findLastIndex((earlier) => earlier.placed) + 1;
  const known = steps.slice(start, index).flatMap((earlier) => remains(board, earlier));
  const goal = steps[start].goal ? (steps.slice(index).find((later) => later.placed) ?? steps.at(-1)) : undefined;
  /** @type {Accent[]} */
  const star = goal ? [{ kind: "goal", patch: cellOf(goal.clue), says: t("the hint's goal") }] : [];
  const turn = (/** @type {number} */ by) =>
    steps[index + by] && showSteps(table, steps, { placing, from, marks }, index + by);
  // A kept walk may cross a clue whose patch the player has drawn since, and that would read as a mistake.
  const isFair = (/** @type {Accent} */ { kind, patch }) =>
    placing || kind !== "obstacle" || !patchAt(table.game.position, [patch[0], patch[1]]);
  const slug = step.technique.replaceAll("_", "-");
  const notes = [
    step.rival && t("Others stop at the dotted line."),
    !step.placed && !steps[index + 1] && t("Press Hint to go on."),
  ].flatMap((note) => (note ? [" ", note] : []));
  table.update({
    accents: [...known, ...fading(removed), ...accentsOf(board, step).filter(isFair), ...star],
    shown: placing ? [...from, ...steps.slice(0, index + 1).flatMap(({ placed }) => (placed ? [placed] : []))] : null,
    shownMarks: marks ?? null,
    message: {
      tone: "note",
      stays: true,
      lead: leadOf(step, removed),
      title: t("{technique}.", { technique: step.title }),
      link: WITH_LESSONS.includes(step.technique) ? route("lesson", { slug }) : undefined,
      text: make("span", {}, step.text, ...notes),
      unseen: whereabouts(table.view, step, placing, goal),
      reword: () => turn(0),
      pager: steps.length > 1 ? { index, count: steps.length, turn } : undefined,
    },
  });
}

/** @param {Board} board @param {{row: number, col: number}} cell */
export function clueAt(board, { row, col }) {
  return board.clues.findIndex((clue) => clue.row === row && clue.col === col);
}

/** @param {{row: number, col: number}} cell @returns {Patch} */
function cellOf({ row, col }) {
  return [row, col, 1, 1];
}

/** The line above the reason: what was removed, and the goal. @param {Step} step @param {Options["removed"]} removed */
function leadOf({ goal }, removed) {
  const [patches, marks] = [removed?.patches.length, removed?.marks.length];
  const gone = [
    patches && tn("Removed {count} wrong patch.", "Removed {count} wrong patches.", patches),
    marks && tn("Removed {count} wrong mark.", "Removed {count} wrong marks.", marks),
  ].flatMap((text) => (text ? [make("span", { class: "removed" }, text), " "] : []));
  return gone.length || goal ? make("b", { class: "lead-in" }, ...gone, goal ?? "", " ") : undefined;
}

/** @param {Options["removed"]} removed @returns {Accent[]} */
function fading(removed) {
  const marked = removed?.marks.map(([row, col]) => cellOf({ row, col })) ?? [];
  return [...(removed?.patches ?? []), ...marked].map((patch) => ({ kind: "gone", patch }));
}

/** What the board shows, in words. @param {BoardView} view @param {Step} step @param {boolean} placing @param {Step} [goal] */
function whereabouts(view, step, placing, goal) {
  const { clue, cells, dashed, boxes, rival, placed, technique } = step;
  const shown = technique === "shared_cells" ? [] : cells.slice(placed ? 1 : 0);
  const named = shown
    .slice(0, MOST_CELLS_ALOUD)
    .map((cell) => nameCell(view.seen(cell)))
    .join("; ");
  const more = shown.length - MOST_CELLS_ALOUD;
  const list = more > 0 ? t("{cells}; and {more} more", { cells: named, more }) : named;
  const at = (/** @type {Step["clue"]} */ { row, col }) => ({ cell: nameCell(view.seen([row, col])) });
  const where = (/** @type {Patch} */ patch) => ({ patch: locatePatch(view.seen(patch)) });
  return [
    step.goal && goal && t("The starred clue is at {cell}.", at(goal.clue)),
    t("The clue is at {cell}.", at(clue)),
    list &&
      (technique === "only_fit" ? t("Crosses: {cells}.", { cells: list }) : t("Look at: {cells}.", { cells: list })),
    ...dashed.map(({ patch }) => t("The dashed patch is {patch}.", where(patch))),
    ...boxes.map(({ patch }) => t("The box is {patch}.", where(patch))),
    rival && t("The dotted patch is {patch}.", where(rival.patch)),
    placed && placing && t("Its patch is {patch}.", where(placed)),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Board} board @param {Step} step @returns {Accent[]} */
function accentsOf(board, step) {
  /** @type {(kind: string, says: string, found: Step["boxes"]) => Accent[]} */
  const drawn = (kind, says, found) =>
    found.map(({ clue, patch }) => ({ kind, patch, says, clue: clueAt(board, clue) }));
  const ringed = [step, ...step.dashed, ...step.boxes].map(({ clue }) => [String(cellOf(clue)), clue]);
  const rings = [...new Map(/** @type {[string, Step["clue"]][]} */ (ringed)).values()];
  return [
    ...step.leans_on.map(([row, col, clue]) => ({ kind: "leaned-on", patch: cellOf({ row, col }), clue })),
    ...drawn("rival", t("in the dotted patch"), step.rival ? [step.rival] : []),
    ...drawn("outline", t("in the dashed patch"), step.dashed).map((accent, index, all) =>
      all.length > 1 ? { ...accent, kind: `outline one-of turn${index}` } : accent,
    ),
    ...drawn("reason", t("in the hint's box"), step.boxes),
    ...(step.technique === "shared_cells" ? [] : step.cells.slice(step.placed ? 1 : 0)).map((cell) =>
      pointAt(board, step, cell),
    ),
    ...drawn(
      "ring",
      t("the hint's clue"),
      rings.map((clue) => ({ clue, patch: cellOf(clue) })),
    ),
  ];
}

/** @param {Board} board @param {Step} step @param {Cell} cell @returns {Accent} */
function pointAt(board, { technique, clue }, [row, col]) {
  const [patch, says] = [cellOf({ row, col }), t("shown by the hint")];
  if (technique === "only_fit") return { kind: "obstacle", patch, says: t("crossed by the hint") };
  if (technique === "area_count") return { kind: "region", patch, says };
  if (clueAt(board, { row, col }) >= 0) return { kind: "trapped", patch, says };
  return { kind: "asked", patch, says, text: "?", clue: technique === "only_reach" ? clueAt(board, clue) : undefined };
}

/** @param {Board} board @param {Step} step @returns {Accent[]} */
function remains(board, step) {
  const reached = step.technique === "only_reach" && !step.boxes.length ? step.cells : [];
  const known = [...step.boxes, ...reached.map(([row, col]) => ({ clue: step.clue, patch: cellOf({ row, col }) }))];
  return [
    ...known.map(({ clue, patch }) => ({ kind: "known", patch, clue: clueAt(board, clue) })),
    ...step.dashed.map(({ clue, patch }) => ({ kind: "ruled-out", patch, clue: clueAt(board, clue) })),
  ];
}
