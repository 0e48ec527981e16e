// The booklet's form. Its sheets come from the server, and follow every change.

import { followOwnBoards } from "../create/own-updates.js";
import { byId, enable, onPress } from "../dom.js";
import { startShell } from "../pages/shell.js";
import { drawOwnTicks, tickedBoards, untick, untickedNames } from "./own.js";
import { Sheets } from "./sheets.js";

const AFTER_A_CHANGE = 300;
const MOST_MIXES = 1_000_000;

startShell();
untick(new URLSearchParams(location.search).getAll("without"));
const form = byId("choices", HTMLFormElement);
const source = byId("id_collection", HTMLSelectElement);
const sheets = new Sheets(String(form.dataset.sheets), choices, isAsServed() ? choices() : "");
let timer = 0;

function fields() {
  for (const group of form.querySelectorAll("fieldset")) {
    if (group.dataset.for) group.hidden = group.disabled = !group.dataset.for.split(" ").includes(source.value);
  }
  return new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
}

function choices() {
  const query = fields();
  if (source.value === "own") query.set("boards", JSON.stringify(tickedBoards()));
  return String(query);
}

/** A field may have been changed before this script came, or put back by the browser. */
function isAsServed() {
  const typed = [...form.querySelectorAll("input")].every((field) =>
    field.type === "checkbox" ? field.checked === field.defaultChecked : field.value === field.defaultValue,
  );
  const chosen = [...form.querySelectorAll("option")].every((option) => option.selected === option.defaultSelected);
  return typed && chosen && source.value !== "own";
}

/** @param {Event} [event] */
function changed(event) {
  clearTimeout(timer);
  if (!sheets.mark() || event?.target instanceof Element) timer = window.setTimeout(update, AFTER_A_CHANGE);
}

/** The address follows too, so that a reload or a bookmark gives the same booklet. */
function update() {
  const query = fields();
  if (source.value === "own") for (const name of untickedNames()) query.append("without", name);
  history.replaceState(null, "", `?${query}`);
  return sheets.update();
}

async function print() {
  enable(byId("print"), false);
  const isReady = await update();
  enable(byId("print"), true);
  if (isReady) window.print();
  else byId("outcome").scrollIntoView({ block: "nearest" });
}

onPress(byId("print"), print);
onPress(byId("other-boards"), () => {
  const seed = byId("id_seed", HTMLInputElement);
  seed.value = String(((Number(seed.value) || 0) % MOST_MIXES) + 1);
  changed();
});
form.addEventListener("input", changed);
form.addEventListener("change", changed);
form.addEventListener("submit", (event) => event.preventDefault());
document.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.code !== "KeyP" || sheets.mark()) return;
  event.preventDefault();
  byId("print").click();
});
for (const type of ["beforeprint", "pageshow", "online"]) window.addEventListener(type, changed);
followOwnBoards(() => {
  drawOwnTicks();
  changed();
});
