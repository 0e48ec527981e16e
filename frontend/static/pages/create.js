// Bring a board in any format, or draw one. The admin uses this page for drafts too.

import { asApiError, post } from "../api.js";
import { undoOrRedo } from "../board/input.js";
/** @import {Findings} from "./editor/findings.js" */
import { byId, enable, make, onPress, partsOf, readJson } from "../dom.js";
import { decode } from "../game/code.js";
import { resized } from "../game/draft.js";
import { t } from "../words.js";
import { Canvas } from "./editor/canvas.js";
import { showFindings } from "./editor/findings.js";
import { BLANK } from "./editor/history.js";
import { currentCode, draftHistory as history, loadDraft, setFindings } from "./editor/open-draft.js";
import { startShell } from "./shell.js";

const MAX_BYTES = 256 * 1024;
const AFTER_A_CHANGE = 250;

startShell();
/** @type {{draft: string, code: string}} */
const page = readJson();
const canvas = new Canvas(byId("table"), history);
const tools = partsOf(byId("table"));
const [width, height] = ["width", "height"].map((id) => byId(id, HTMLInputElement));
let timer = 0;

/** @param {object} source */
const analyse = (source) => post("analyse/", { ...source, time_limit: Number(byId("limit", HTMLSelectElement).value) });

/** @param {string} verdict @param {Findings | null} findings */
function report(verdict, findings = null) {
  const ambiguous = findings?.ambiguous ?? [];
  canvas.show(ambiguous);
  setFindings(findings);
  showFindings(verdict, findings, (solution) => canvas.show(ambiguous, solution));
}

function redraw() {
  const { draft, past, future } = history;
  canvas.draw();
  [width.value, height.value] = [String(draft.width), String(draft.height)];
  enable(tools.undo, past.length > 1);
  enable(tools.clear, draft.clues.length + draft.patches.length > 0);
  enable(tools.redo, future.length > 0);
  document.getElementById("code")?.setAttribute("value", currentCode());
  clearTimeout(timer);
  report(currentCode() ? t("Working it out.") : t("Tap cells to put down clues, or drag to draw patches."));
  if (currentCode()) timer = window.setTimeout(solveDraft, AFTER_A_CHANGE);
}

async function solveDraft() {
  const code = currentCode();
  try {
    const findings = await analyse({ text: code });
    if (code === currentCode()) report(findings.verdict, findings);
  } catch (error) {
    const { message, status } = asApiError(error);
    if (code !== currentCode()) return;
    report(message);
    if (status === 429) timer = window.setTimeout(solveDraft, 2000);
  }
}

/** @param {Blob} source */
async function bring(source) {
  const notes = byId("notes");
  /** @param {string} text */
  const fail = (text) => notes.replaceChildren(make("li", { class: "error" }, text));
  if (source.size > MAX_BYTES)
    return fail(t("One board may take up to {kilobytes} KB, and this is longer.", { kilobytes: MAX_BYTES / 1024 }));
  notes.replaceChildren(make("li", {}, t("Reading it.")));
  try {
    // Bytes, not text, so that the server can tell UTF-16 from UTF-8.
    const bytes = new Uint8Array(await source.arrayBuffer());
    const findings = await analyse({ file: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) });
    loadDraft({ ...decode(findings.board.code), patches: [], title: findings.title, setter: findings.setter });
    clearTimeout(timer);
    report(findings.verdict, findings);
    notes.replaceChildren(...findings.notes.map((note) => make("li", {}, note)));
    byId("table").scrollIntoView({ block: "nearest" });
  } catch (error) {
    fail(error instanceof DOMException ? t("That file could not be opened.") : asApiError(error).message);
  }
}

async function makeUnique() {
  const { draft } = history;
  try {
    const { code } = await post("make-unique/", { code: currentCode(), patches: draft.patches });
    if (draft === history.draft) history.change({ ...draft, ...decode(code) });
  } catch (error) {
    byId("status").textContent = asApiError(error).message;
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
onPress(byId("make-unique"), makeUnique);
onPress(byId("read"), () => bring(new Blob([byId("source", HTMLTextAreaElement).value])));
byId("palette").addEventListener("submit", (event) => event.preventDefault());
byId("limit").addEventListener("change", redraw);
byId("file").addEventListener("change", async () => {
  const input = byId("file", HTMLInputElement);
  if (input.files?.length) await bring(input.files[0]);
  input.value = "";
});
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  bring(event.dataTransfer.files[0]);
});
history.addEventListener("change", redraw);
redraw();
if (page.code) bring(new Blob([page.code]));
