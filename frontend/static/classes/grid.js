// The grid of pupils by boards.

/** @import {Schemas} from "../api.js" */
import { isChord } from "../board/input.js";
import { aloud, make } from "../dom.js";
import { nameDifficulty, nameSize } from "../game/names.js";
import { nameTag } from "../pages/parts/people.js";
import { formatFacts, t, tn } from "../words.js";

/** @typedef {Schemas["GridCell"]} Cell */

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {HTMLTableElement} table @param {Schemas["Grid"]} grid */
export function drawGrid(table, { boards, pupils }) {
  const headings = boards.map((board, index) => {
    const kind = t("{size} {difficulty}", { size: nameSize(board), difficulty: nameDifficulty(board.difficulty) });
    return make(
      "th",
      { scope: "col" },
      make("div", {}, t("Board {number}", { number: index + 1 })),
      make("small", {}, kind),
    );
  });
  const rows = pupils.map(({ id, name, boards: cells }) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, nameTag(name)),
      ...cells.map((cell, index) => make("td", {}, cellButton(cell, `${id}/${index + 1}`))),
    ),
  );
  // Rows change places, and the focus goes with its pupil.
  const focused = table.contains(document.activeElement) && document.activeElement?.getAttribute("data-cell");
  const corner = make("th", { scope: "col" }, aloud(t("Pupil")));
  table.replaceChildren(make("thead", {}, make("tr", {}, corner, ...headings)), make("tbody", {}, ...rows));
  table.querySelector("button")?.setAttribute("tabindex", "0");
  if (focused) cellAt(table, focused)?.focus({ preventScroll: true });
}

/** The grid is one tab stop, and the arrows move within it. @param {HTMLTableElement} table */
export function moveByArrows(table) {
  table.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    table.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    target.tabIndex = 0;
  });
  table.addEventListener("keydown", (event) => {
    const [step, cell] = [STEPS[event.key], document.activeElement?.closest("td")];
    if (!step || !cell || isChord(event)) return;
    event.preventDefault();
    const row = table.rows[(cell.closest("tr")?.rowIndex ?? 0) + step[0]];
    row?.cells[cell.cellIndex + step[1]]?.querySelector("button")?.focus();
  });
}

/** @param {HTMLElement} table @param {string} place @returns {HTMLElement | null} */
export function cellAt(table, place) {
  return table.querySelector(`[data-cell="${place}"]`);
}

/** One sentence on how a pupil stands with a board. @param {Cell} cell */
export function describeCell(cell) {
  const { status, stuck, repeats, seconds, right, patches } = cell;
  const minutes = Math.floor(seconds / 60);
  if (status === "unopened") return t("Has not opened it.");
  if (stuck === "repeats")
    return tn("Has drawn the same wrong patch {count} time.", "Has drawn the same wrong patch {count} times.", repeats);
  if (stuck) return tn("Has been on it for {count} minute.", "Has been on it for {count} minutes.", minutes);
  if (status === "started") return t("Has {right} of {patches} patches right.", { right, patches });
  return [t("Solved"), ...notesOn(cell)].join(" · ");
}

/** @param {Cell} cell */
function notesOn({ hints, revealed, late }) {
  return [
    ...(hints ? [tn("{count} hint", "{count} hints", hints)] : []),
    ...(revealed ? [t("saw the solution")] : []),
    ...(late ? [t("late")] : []),
  ];
}

/** @param {Cell} cell @param {string} place */
function cellButton(cell, place) {
  const { status, stuck, right, patches, seconds } = cell;
  const share = status === "started" ? [t("{solved} of {total}", { solved: right, total: patches })] : [];
  const why = { long: t("{minutes} min", { minutes: Math.floor(seconds / 60) }), repeats: t("same mistake") };
  const facts = [...share, ...(stuck ? [why[stuck]] : []), ...notesOn(cell)];
  const states = { unopened: t("Not opened"), started: stuck ? t("Stuck") : t("Started"), solved: t("Solved") };
  const attributes = {
    type: "button",
    tabindex: -1,
    class: `mark-cell ${status} ${stuck ? "stuck" : ""}`,
    "data-cell": place,
    "aria-label": formatFacts([states[status], ...facts]),
  };
  return make("button", attributes, [status === "solved" ? "✓" : "", facts.join(" · ")].join(" ").trim());
}
