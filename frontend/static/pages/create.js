// Bring a board in any format, or draw one. The admin uses this page for drafts too.

/** @import {Findings} from "./editor/findings.js" */
import { asApiError, post } from "../api.js";
import { undoOrRedo } from "../board/input.js";
import { byId, enable, onPress, partsOf, readJson } from "../dom.js";
import { decode } from "../game/code.js";
import { creditOf } from "../game/credit.js";
import { resized } from "../game/draft.js";
import { nameSize } from "../game/names.js";
import { t } from "../words.js";
import { Asker } from "./editor/asking.js";
import { bring, offerBringing } from "./editor/bringing.js";
import { Canvas } from "./editor/canvas.js";
import { offerCreditFields } from "./editor/credit-fields.js";
import { showExports } from "./editor/exports.js";
import { showFindings, showNotes } from "./editor/findings.js";
import { BLANK } from "./editor/history.js";
import { currentCode, draftHistory, onDraft, setFindings } from "./editor/open-draft.js";
import { currentNotes, isResult, setResult } from "./editor/view.js";
import { nameSetter, nameTitle } from "./parts/credit.js";
import { startShell } from "./shell.js";

startShell();
/** @type {{code: string}} */
const page = readJson();
const history = draftHistory();
const canvas = new Canvas(byId("table"), history);
const asker = new Asker(report);
const tools = partsOf(byId("table"));
const [width, height] = ["width", "height"].map((id) => byId(id, HTMLInputElement));
const pageName = byId("editor-title").textContent;

/** @param {string} verdict @param {Findings | null} findings */
function report(verdict, findings) {
  const ambiguous = findings?.ambiguous ?? [];
  canvas.show(ambiguous);
  showFindings(verdict, findings, (solution) => canvas.show(ambiguous, solution));
  showExports(findings, creditOf(history.draft));
  setFindings(findings);
}

function redraw() {
  const { draft, past, future } = history;
  const credit = creditOf(draft);
  setResult(isResult()); // A draft with no clues is for editing, and stays so when it gets one.
  byId("editor").className = `columns ${isResult() ? "as-result" : "as-draft"}`;
  byId("editor").classList.toggle("with-notes", currentNotes().length > 0);
  byId("editor-title").textContent = (isResult() && nameTitle(credit)) || pageName;
  byId("about").textContent = [nameSize(draft), nameSetter(credit)].filter(Boolean).join(" · ");
  byId("edit").textContent = isResult() ? t("Edit") : t("Done");
  byId("edit").hidden = !currentCode();
  byId("read").classList.toggle("primary", !isResult());
  canvas.draw(!isResult());
  [width.value, height.value] = [String(draft.width), String(draft.height)];
  enable(tools.undo, past.length > 1);
  enable(tools.clear, draft.clues.length + draft.patches.length > 0 || Boolean(credit.title || credit.setter));
  enable(tools.redo, future.length > 0);
  document.getElementById("code")?.setAttribute("value", currentCode());
  showNotes(currentNotes());
  asker.ask();
}

/** @param {boolean} asResult */
function showAs(asResult) {
  setResult(asResult);
  redraw();
  window.scrollTo(0, 0);
}

async function makeUnique() {
  const { draft } = history;
  try {
    const { code } = await post("make-unique/", { code: currentCode(), patches: draft.patches, keep_patches: true });
    if (draft !== history.draft) return;
    if (document.activeElement === byId("settle")) byId("editor-title").focus({ preventScroll: true });
    history.change({ ...draft, ...decode(code) });
  } catch (error) {
    if (draft !== history.draft) return;
    byId("status").textContent = asApiError(error).message;
    byId("verdict").scrollIntoView({ block: "nearest" });
  }
}

for (const input of [width, height]) {
  input.addEventListener("change", () => {
    if (input.reportValidity()) history.change(resized(history.draft, Number(width.value), Number(height.value)));
  });
}
onPress(tools.undo, () => history.undo());
onPress(tools.redo, () => history.redo());
document.addEventListener("keydown", (event) => {
  const tool = undoOrRedo(event);
  if (tool) tools[tool].click();
});
onPress(tools.clear, () => history.change(resized(BLANK, history.draft.width, history.draft.height)));
for (const id of ["make-unique", "settle"]) onPress(byId(id), makeUnique);
onPress(byId("edit"), () => showAs(!isResult()));
byId("palette").addEventListener("submit", (event) => event.preventDefault());
byId("limit").addEventListener("change", () => asker.ask());
offerBringing(asker);
offerCreditFields();
onDraft("change", redraw);
onDraft("load", () => {
  showAs(true);
  byId("editor-title").focus({ preventScroll: true });
});
redraw();
// An editor who opens a stored draft has asked to edit it.
if (page.code) bring(new Blob([page.code]), asker).then(() => showAs(false));
