// The row of the settings that says how much is kept for offline play, and removes it or fetches it.

import { button, byId, enable, make } from "../dom.js";
import { dropKept, sizeKept } from "../store/kept.js";
import { t } from "../words.js";
import { fetchNow, wantFetching } from "./fetch-ahead.js";
import { kitPaths, sizeStored } from "./stored.js";
import { tellWorker } from "./worker.js";

/** @type {ReturnType<typeof addRow> | undefined} */
let added;
let isBusy = false;
/** The little that the offline page needs stays, so the size does not say. */
let isRemoved = false;

export async function showKept() {
  if (!("serviceWorker" in navigator)) return; // Over plain HTTP no page is kept.
  const { size, trouble, keeping, removing } = row();
  const [stored, kept, kit] = await Promise.all([sizeStored(), sizeKept(), kitPaths()]);
  const { lang } = document.documentElement;
  size.textContent = ((stored + kept.bytes) / 1e6).toLocaleString(lang, {
    style: "unit",
    unit: "megabyte",
    maximumFractionDigits: 1,
  });
  keeping.hidden = Boolean(kit) && !trouble.textContent;
  removing.hidden = isRemoved || stored + kept.bytes === 0;
}

function row() {
  added ??= addRow();
  return added;
}

function addRow() {
  const size = make("b");
  const trouble = make("span", { class: "error" });
  const keeping = button(t("Keep offline"), () => act(keep), { hidden: true });
  const removing = button(t("Remove"), () => act(remove), { "aria-describedby": "kept-name" });
  byId("kept-name").append(make("small", { role: "status" }, size, trouble));
  byId("kept").append(keeping, removing);
  byId("kept").hidden = false;
  return { size, trouble, keeping, removing };
}

/** @param {() => Promise<unknown>} change @returns {Promise<void>} */
async function act(change) {
  if (isBusy) return;
  const { trouble, keeping, removing } = row();
  const hadFocus = byId("kept").contains(document.activeElement);
  trouble.textContent = "";
  setBusy(true);
  await change().finally(() => setBusy(false));
  await showKept();
  if (hadFocus) (keeping.hidden ? removing : keeping).focus();
}

/** @param {boolean} busy */
function setBusy(busy) {
  isBusy = busy;
  for (const control of [row().keeping, row().removing]) enable(control, !busy);
}

async function keep() {
  const { size, trouble } = row();
  wantFetching(true);
  isRemoved = false;
  size.textContent = t("Loading…");
  if (await fetchNow()) return;
  trouble.textContent = navigator.onLine ? t("The server cannot be reached.") : t("You are offline.");
}

/** Saves are in another store, which neither of these opens. */
async function remove() {
  wantFetching(false);
  const hasWorker = await navigator.serviceWorker.getRegistration().catch(() => null);
  isRemoved = (await Promise.all([!hasWorker || tellWorker("drop"), dropKept()])).every(Boolean);
}
