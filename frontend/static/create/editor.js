// The editor of Create and of the admin's Draw a draft: bring a board in any format, or draw one.

/** @import {Draft, View} from "./draft.js" */
/** @import {Findings} from "./findings.js" */
import { asApiError, post } from "../api.js";
import { undoOrRedo } from "../board/input.js";
import { button, byId, enable, onPress, partsOf } from "../dom.js";
import { decode } from "../game/code.js";
import { creditOf } from "../game/credit.js";
import { nameSize } from "../game/names.js";
import { nameSetter, nameTitle } from "../pages/parts/credit.js";
import { removeNotice, showNotice } from "../pages/shell/notices.js";
import { t, tn } from "../words.js";
import { Canvas } from "./canvas.js";
import { offerCreditFields } from "./credit-fields.js";
import { codeOf, isBlank, resized } from "./draft.js";
import { showExports } from "./exports.js";
import { showFindings, showNotes } from "./findings.js";
import { offerBringing } from "./import-form.js";
import { currentCode, currentNotes, draftHistory as history, isResult, onDraft, setFindings } from "./open-draft.js";
import { drawPicturePanel, isFromPicture, ringedCells } from "./picture.js";
import { Asker } from "./verdict-requests.js";

/** @param {(draft: Draft, view: View) => void} take What this page does with a board that is brought. */
export function startEditor(take) {
  const canvas = new Canvas(byId("table"), history);
  const tools = partsOf(byId("table"));
  const pageName = byId("editor-title").textContent ?? "";
  const asker = new Asker((/** @type {string} */ verdict, /** @type {Findings | null} */ findings) => {
    canvas.show(findings?.ambiguous ?? []);
    showFindings(verdict, findings, (solution) => canvas.show(findings?.ambiguous ?? [], solution));
    showExports(findings, creditOf(history.draft));
    setFindings(findings);
  });
  const redraw = () => {
    drawHeading(pageName);
    canvas.draw(!isResult());
    enable(tools.undo, history.steps.past.length > 1);
    enable(tools.clear, !isBlank(history.draft));
    enable(tools.redo, history.steps.future.length > 0);
    showNotes(currentNotes());
    drawPicturePanel();
    asker.ask();
  };

  onPress(tools.undo, () => history.undo());
  onPress(tools.redo, () => history.redo());
  onPress(tools.clear, () => history.change({ ...history.draft, clues: [], patches: [] }));
  document.addEventListener("keydown", (event) => {
    const tool = undoOrRedo(event);
    if (tool) tools[tool].click();
  });
  for (const id of ["make-unique", "settle"]) onPress(byId(id), makeUnique);
  onPress(byId("edit"), () => {
    history.showAs(!isResult());
    if (!isResult() && ringedCells().length) canvas.goTo(ringedCells()[0]);
    window.scrollTo(0, 0);
  });
  tools.stage.addEventListener("click", ({ target }) => {
    const cell = target instanceof Element && target.closest("[role=gridcell]");
    if (!cell || !isResult() || !isFromPicture()) return;
    history.showAs(false);
    canvas.goTo([Number(cell.getAttribute("data-row")), Number(cell.getAttribute("data-col"))]);
  });
  byId("limit").addEventListener("change", () => asker.ask());
  window.addEventListener("online", () => asker.ask());
  offerSizeFields();
  offerCreditFields();
  offerBringing(asker, (draft, notes) => {
    take(draft, { isResult: true, code: codeOf(draft), notes });
    window.scrollTo(0, 0);
    byId("editor-title").focus({ preventScroll: true });
  });
  onDraft("change", redraw);
  redraw();
}

/** @param {string} pageName */
function drawHeading(pageName) {
  const credit = creditOf(history.draft);
  byId("editor").className = `columns ${isResult() ? "as-result" : "as-draft"}`;
  byId("editor").classList.toggle("with-notes", currentNotes().length > 0);
  byId("editor").classList.toggle("with-picture", isFromPicture());
  byId("editor-title").textContent =
    (isResult() && nameTitle(credit)) || (isFromPicture() ? t("From your picture") : pageName);
  byId("about").textContent = [nameSize(history.draft), nameSetter(credit)].filter(Boolean).join(" · ");
  byId("edit").textContent = isResult() ? t("Edit") : t("Done");
  byId("edit").style.visibility = currentCode() ? "" : "hidden"; // It keeps its room, or a first clue would move the board.
  byId("read").classList.toggle("primary", !isResult());
}

function offerSizeFields() {
  const [width, height] = ["width", "height"].map((id) => byId(id, HTMLInputElement));
  const resize = () => {
    const before = history.draft;
    history.change(resized(before, Number(width.value), Number(height.value)));
    const lost = before.clues.length - history.draft.clues.length;
    if (!lost && before.patches.length === history.draft.patches.length) return;
    const words = lost
      ? tn("The smaller size cut off {count} clue.", "The smaller size cut off {count} clues.", lost)
      : t("The smaller size cut off some of your patches.");
    showNotice(
      "cut-off",
      words,
      button(t("Undo"), () => history.undo(), { class: "link" }),
    );
  };
  const show = () => {
    [width.value, height.value] = [String(history.draft.width), String(history.draft.height)];
  };
  for (const field of [width, height]) {
    field.addEventListener("change", () => width.reportValidity() && height.reportValidity() && resize());
    field.addEventListener("focus", () => field.select());
  }
  onDraft("change", show);
  onDraft("change", () => removeNotice("cut-off"));
  show();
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
