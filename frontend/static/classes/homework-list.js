// What is due, each assignment with its boards and Continue.

/** @import {Schemas} from "../api.js" */
/** @import {Result} from "../store/results.js" */
import { byId, make } from "../dom.js";
import { nameTag, resultRow } from "../pages/parts/people.js";
import { redraw } from "../pages/parts/redraw.js";
import { formatFacts, t } from "../words.js";
import { nameDue } from "./due.js";

/** @typedef {Schemas["OwnAssignment"]} Assignment @typedef {Map<string, Result>} Results */

/** @param {Assignment} assignment @param {number} number */
export function placeOf({ id }, number) {
  return `#${id}.${number}`;
}

/** The number of the next unsolved board, going round. @param {Assignment} assignment @param {Results} results */
export function nextIn({ boards }, results, after = 0) {
  const open = boards.flatMap(({ code }, index) => (results.get(code)?.solve ? [] : [index + 1]));
  return open.find((number) => number > after) ?? open.find((number) => number !== after);
}

/** @param {Schemas["Homework"]} homework @param {Results} results */
export function drawList({ class_name, assignments }, results) {
  const open = assignments.filter((each) => nextIn(each, results));
  const ordered = [...open, ...assignments.filter((each) => !open.includes(each))];
  const states = ordered.map(({ boards }) => boards.map(({ code }) => stateOf(results.get(code))));
  byId("class-name").replaceChildren(nameTag(class_name));
  byId("nothing-due").hidden = assignments.length > 0;
  redraw(byId("assignments"), [ordered, states, ordered.map(nameDue)], () =>
    ordered.map((each, index) => card(each, states[index], nextIn(each, results), each === open[0])),
  );
}

/** @param {Result | undefined} result */
function stateOf(result) {
  return result?.solve ? "solved" : result?.started ? "started" : "unopened";
}

/** @param {Assignment} assignment @param {string[]} states @param {number | undefined} next @param {boolean} isFirst */
function card(assignment, states, next, isFirst) {
  const solved = states.filter((state) => state === "solved").length;
  const progress = next ? t("{solved} of {total} solved", { solved, total: states.length }) : t("All done");
  const chips = states.map((state, index) => {
    const name = t("Board {number}", { number: index + 1 });
    const label = state === "solved" ? formatFacts([name, t("solved")]) : name;
    const attributes = { class: `mark-cell ${state}`, href: placeOf(assignment, index + 1), "aria-label": label };
    return make("a", attributes, state === "solved" ? "✓" : String(index + 1));
  });
  const onward = { class: isFirst ? "button primary" : "button", href: placeOf(assignment, next ?? 1) };
  return make(
    "li",
    { class: "panel" },
    make("h2", {}, nameTag(assignment.title)),
    make("p", { class: "soft" }, [nameDue(assignment), progress].join(" · ")),
    make("div", { class: "board-chips" }, ...chips),
    ...(next ? [make("a", onward, t("Continue"))] : []),
    ...(assignment.table ? [table(assignment.table, states.length)] : []),
  );
}

/** @param {Schemas["Classmate"][]} rows @param {number} total */
function table(rows, total) {
  const people = rows.map(({ name, solved, you }) =>
    resultRow({ nickname: name, you }, { figure: t("{solved} of {total}", { solved, total }) }),
  );
  return make("details", {}, make("summary", {}, t("Your class")), make("ol", { class: "people" }, ...people));
}
