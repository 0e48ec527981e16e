// What the solver found, and the ways to take the board away.

/** @import {Patch} from "../../game/code.js" */
import { button, byId, enable, make, setAttributes } from "../../dom.js";
import { LONGEST_LINKED_CODE } from "../../game/code.js";
import { route } from "../../routes.js";
import { t } from "../../words.js";
import { copy, download } from "../parts/sharing.js";

/** @typedef {import("../../api.js").Schemas["Findings"]} Findings */

/** @param {string} verdict @param {Findings | null} findings @param {(solution?: Patch[]) => void} showSolution */
export function showFindings(verdict, findings, showSolution) {
  const solutions = findings?.solutions ?? [];
  const code = findings?.board.code ?? "";
  const isLinkable = code.length <= LONGEST_LINKED_CODE;
  /** @type {Record<string, string>} */
  const more = { multiple: t("The hatched cells are in doubt."), gave_up: t("You can raise the time limit below.") };
  byId("status").textContent = [verdict, more[findings?.status ?? ""] ?? ""].join(" ").trim();
  byId("status").className = `status panel ${findings?.status ?? ""}`;
  enable(byId("make-unique"), findings?.status === "multiple");
  byId("take-away").hidden = !findings;
  byId("playable").hidden = !solutions.length;
  setAttributes(byId("play"), { href: route("board", { code }) });
  byId("copy-link").hidden = !isLinkable;
  byId("too-long").hidden = isLinkable;
  byId("copy-link").onclick = () => copy(location.origin + route("board", { code }), byId("copy-link"));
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
        : make(
            "textarea",
            { readonly: true, translate: "no", rows: 4, "aria-label": t("The board in that format") },
            text,
          ),
    );
    for (const id of ["copy-export", "save-export"]) byId(id).hidden = text === null;
    byId("copy-export").onclick = () => copy(text ?? "", byId("copy-export"));
    byId("save-export").onclick = () => download(format === "json" ? "board.json" : "board.txt", `${text}\n`);
  };
  select.onchange = show;
  show();
}
