// What the solver found, and the ways to take the board away.

/** @import {Board, Cell, Patch} from "../../game/code.js" */
import { button, byId, enable, make, setAttributes } from "../../dom.js";
import { LONGEST_LINKED_CODE } from "../../game/code.js";
import { copy, download } from "../parts/sharing.js";

/**
 * @typedef {{board: Board & {code: string}, notes: string[], status: string, verdict: string, solutions: Patch[][],
 *   ambiguous: Cell[], exports: {format: string, text: string | null, refused: string | null}[]}} Findings
 */

/** @param {string} verdict @param {Findings | null} findings @param {(solution?: Patch[]) => void} showSolution */
export function showFindings(verdict, findings, showSolution) {
  const solutions = findings?.solutions ?? [];
  const code = findings?.board.code ?? "";
  const isLinkable = code.length <= LONGEST_LINKED_CODE;
  /** @type {Record<string, string>} */
  const more = { multiple: " The hatched cells are in doubt.", gave_up: " You can raise the time limit below." };
  byId("status").textContent = verdict + (more[findings?.status ?? ""] ?? "");
  byId("status").className = `panel ${findings?.status ?? ""}`;
  enable("make-unique", findings?.status === "multiple");
  byId("take-away").hidden = !findings;
  byId("playable").hidden = !solutions.length;
  setAttributes(byId("play"), { href: `/b/${code}/` });
  byId("copy-link").hidden = !isLinkable;
  byId("too-long").hidden = isLinkable;
  byId("copy-link").onclick = () => copy(`${location.origin}/b/${code}/`, byId("copy-link"));
  const choices = solutions.map((solution, index) => {
    const choice = button(solutions.length > 1 ? `Solution ${index + 1}` : "Solution", () => {
      const isOn = choice.getAttribute("aria-pressed") !== "true";
      for (const other of choices) other.setAttribute("aria-pressed", String(isOn && other === choice));
      showSolution(isOn ? solution : undefined);
    });
    setAttributes(choice, { class: "chip", "aria-pressed": "false" });
    return choice;
  });
  byId("solutions").replaceChildren(...choices);
  if (findings) showExports(findings);
}

/** @param {Findings} findings */
function showExports({ exports }) {
  const select = byId("format", HTMLSelectElement);
  const show = () => {
    const { format, text, refused } = exports.find((entry) => entry.format === select.value) ?? exports[0];
    byId("exported").replaceChildren(
      text === null
        ? make("p", { class: "soft" }, refused ?? "")
        : make("textarea", { readonly: true, rows: 4, "aria-label": "The board in that format" }, text),
    );
    for (const id of ["copy-export", "save-export"]) byId(id).hidden = text === null;
    byId("copy-export").onclick = () => copy(text ?? "", byId("copy-export"));
    byId("save-export").onclick = () => download(format === "json" ? "board.json" : "board.txt", `${text}\n`);
  };
  select.onchange = show;
  show();
}
