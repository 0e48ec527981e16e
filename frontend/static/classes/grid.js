// The grid of pupils by boards.

/** @import {Schemas} from "../api.js" */
import { aloud, make } from "../dom.js";
import { nameDifficulty, nameSize } from "../game/names.js";
import { nameTag } from "../pages/parts/people.js";
import { formatFacts, t, tn } from "../words.js";

/** @typedef {Schemas["GridCell"]} Cell */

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
  if (focused) cellAt(table, focused)?.focus({ preventScroll: true });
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
    class: `mark-cell ${status} ${stuck ? "stuck" : ""}`,
    "data-cell": place,
    "aria-label": formatFacts([states[status], ...facts]),
  };
  return make("button", attributes, [status === "solved" ? "✓" : "", facts.join(" · ")].join(" ").trim());
}
