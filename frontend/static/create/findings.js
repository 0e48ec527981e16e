// What the solver found, with the reader's notes beside it.

/** @import {Patch} from "../game/code.js" */
import { button, byId, enable, make, setAttributes } from "../dom.js";
import { nameDifficulty } from "../game/names.js";
import { setText } from "../pages/parts/redraw.js";
import { t, tn } from "../words.js";
import { isResult } from "./open-draft.js";

/** @typedef {import("../api.js").Schemas["Findings"]} Findings */

const NOTES_IN_VIEW = 2;

/** @param {string} verdict @param {Findings | null} findings @param {(solution?: Patch[]) => void} showSolution */
export function showFindings(verdict, findings, showSolution) {
  const { solutions = [], status = "" } = findings ?? {};
  const limit = byId("limit", HTMLSelectElement);
  const canWaitLonger = limit.selectedIndex < limit.length - 1;
  /** @type {Record<string, string>} */
  const more = {
    multiple: t("The hatched cells are in doubt."),
    gave_up: canWaitLonger ? t("You can raise the time limit below.") : "",
  };
  const unfinished = findings && !isResult() && stillToFill(findings);
  const difficulty = findings?.board.difficulty;
  // The solver's own sentence adds its score, which a player would take for points.
  const graded = difficulty ? t("One solution. {difficulty}.", { difficulty: nameDifficulty(difficulty) }) : verdict;
  setText(byId("status"), unfinished || [graded, more[status] ?? ""].join(" ").trim());
  byId("verdict").className = unfinished ? "panel" : `panel ${status}`;
  byId("limit-field").hidden = status !== "gave_up" && limit.selectedIndex === 0;
  enable(byId("make-unique"), status === "multiple");
  byId("settle").hidden = status !== "multiple";
  let shown = -1;
  const choices = solutions.map((solution, index) => {
    const choice = button(solutions.length > 1 ? t("Solution {number}", { number: index + 1 }) : t("Solution"), () => {
      shown = shown === index ? -1 : index;
      for (const [place, other] of choices.entries()) other.setAttribute("aria-pressed", String(place === shown));
      showSolution(shown === index ? solution : undefined);
    });
    setAttributes(choice, { class: "chip", "aria-pressed": "false" });
    return choice;
  });
  byId("solutions").replaceChildren(...choices);
}

/** A board that is half entered has no solution, and that is no fault yet. @param {Findings} findings */
function stillToFill({ board, status, verdict_message }) {
  if (status !== "none") return "";
  const [total, cells] = [board.clues.reduce((sum, { area }) => sum + (area ?? 0), 0), board.width * board.height];
  if (total < cells && board.clues.every(({ area }) => area))
    return tn(
      "The numbers fill {total} of {count} cell so far.",
      "The numbers fill {total} of {count} cells so far.",
      cells,
      { total },
    );
  return total < cells && verdict_message.id === "verdict.unreached"
    ? t("Some cells have no clue that reaches them yet.")
    : "";
}

/** @param {string[]} notes */
export function showNotes(notes) {
  const lines = notes.map((note) => make("p", {}, note));
  const folded = lines.length > NOTES_IN_VIEW ? lines.splice(NOTES_IN_VIEW - 1) : [];
  const summary = make("summary", {}, tn("{count} more note", "{count} more notes", folded.length));
  const shown = make("div", {}, ...lines, ...(folded.length ? [make("details", {}, summary, ...folded)] : []));
  // Drawn again unchanged, they would be read out again.
  if (byId("notes").textContent !== shown.textContent) byId("notes").replaceChildren(...shown.children);
}
