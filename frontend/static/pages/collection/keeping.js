// "Keep offline" on a chapter. What it says is read back from the store, so it is true after a reload or a cut.

/** @import {Kept} from "../../store/kept.js" */
/** @import {Trouble} from "../offline/walks.js" */
import { button, make } from "../../dom.js";
import { listKept, pin } from "../../store/kept.js";
import { t } from "../../words.js";
import { fetchWalks, isMissing, walks } from "../offline/walks.js";

const RETRY = 20_000;

/** @type {Map<HTMLElement, (kept: Map<string, Kept>) => void>} Each row on the page, and what draws it. */
const rows = new Map();
/** @type {Trouble} */
let trouble = null;
let retry = 0;

/** @param {string[]} codes The chapter's boards. */
export function keepingRow(codes) {
  let isPinned = false;
  const status = make("span", { role: "status" });
  const toggle = button(t("Keep offline"), async () => {
    if (await pin(codes, !isPinned).catch(() => false)) await resume();
    else status.replaceChildren(t("There is no room for more on this device."));
  });
  const row = make("div", { class: "chapter-keeping" }, status, toggle);
  rows.set(row, (kept) => {
    const boards = codes.flatMap((code) => kept.get(code) ?? []);
    isPinned = boards.filter(({ pinned }) => pinned).length === codes.length;
    toggle.textContent = isPinned ? t("Stop keeping") : t("Keep offline");
    const named = { kept: boards.filter(({ bytes }) => bytes).length, total: codes.length };
    const count = isPinned ? t("{kept} of {total} kept offline", named) : "";
    const why = isPinned && boards.some((board) => !board.bytes && isMissing(board)) ? nameTrouble() : "";
    if (status.textContent !== `${count} ${why}`) status.replaceChildren(count, " ", make("small", {}, why));
  });
  drawRows();
  return row;
}

/** Go on with any chapter that was cut off, now and whenever the network returns. */
export function followKeeping() {
  walks.addEventListener("stored", drawRows);
  window.addEventListener("online", resume);
  // Another tab, or the settings, may have changed what is kept.
  for (const type of ["pageshow", "focus"]) window.addEventListener(type, drawRows);
  document.addEventListener("close", drawRows, { capture: true });
  resume();
}

async function resume() {
  clearTimeout(retry);
  trouble = null;
  drawRows();
  trouble = await fetchWalks(({ pinned }) => pinned).catch(() => /** @type {const} */ ("full"));
  clearTimeout(retry);
  if (trouble === "unreachable") retry = window.setTimeout(resume, RETRY);
  await drawRows();
}

async function drawRows() {
  const kept = new Map((await listKept().catch(() => [])).map((board) => [board.code, board]));
  for (const [row, draw] of rows) {
    if (row.isConnected) draw(kept);
    else rows.delete(row);
  }
}

function nameTrouble() {
  if (trouble === "full") return t("There is no room for more on this device.");
  return trouble ? t("The rest will follow once the server can be reached.") : "";
}
