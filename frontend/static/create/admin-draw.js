// Draw a draft. What is being drawn outlives a reload in each tab, and a new tab starts from the latest.

/** @import {Draft} from "./draft.js" */
import { byId, readJson } from "../dom.js";
import { decode } from "../game/code.js";
import { creditOf } from "../game/credit.js";
import { sendFormsOnce } from "../pages/parts/forms.js";
import { startShell } from "../pages/shell.js";
import { space } from "../store/account.js";
import { recallOwn, rememberOwn } from "../store/personal.js";
import { isDraft } from "./draft.js";
import { startEditor } from "./editor.js";
import { currentCode, currentDraft, draftHistory, onDraft } from "./open-draft.js";

const NAME = "admin-draft";
const STEPS_KEPT = 50;

startShell();
/** @type {{code: string, title: string, setter: string}} */
const page = readJson();
const tabsName = `tatami:${space()}:${NAME}:${location.search}`;
const inTab = JSON.parse(sessionStorage.getItem(tabsName) ?? "null");
/** @type {Draft[]} */
const past = Object.values(inTab ?? (page.code ? [] : recallOwn(NAME, {}))).filter(isDraft);
if (page.code && !past.length) past.push({ ...decode(page.code), patches: [], ...creditOf(page) });
if (past.length) draftHistory.open({ past, future: [], view: {} });

function fillForm() {
  const values = { code: currentCode(), ...creditOf(currentDraft()) };
  for (const [name, value] of Object.entries(values)) byId(`posted-${name}`).setAttribute("value", value);
}

onDraft("change", fillForm);
onDraft("edit", () => {
  for (const refusal of document.querySelectorAll(".refusal")) refusal.remove(); // It was about the board as it was.
  const kept = draftHistory.steps.past.slice(
    -Math.min(STEPS_KEPT, Math.ceil(2000 / (currentDraft().clues.length + 1))),
  );
  rememberOwn(NAME, kept);
  sessionStorage.setItem(tabsName, JSON.stringify(kept));
});
fillForm();
sendFormsOnce();
startEditor((draft, view) => {
  draftHistory.steps.view = view;
  draftHistory.change(draft);
  draftHistory.showAs(true);
});
