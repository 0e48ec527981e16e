// "Keep offline" on a chapter. What it says is read back from the store, so it is true after a reload or a cut.

/** @import {Kept} from "../store/kept.js" */
/** @import {Trouble} from "../offline/walks.js" */
import { button, make } from "../dom.js";
import { fetchWalks, isMissing, walks } from "../offline/walks.js";
import { tellWorker } from "../offline/worker.js";
import { listKept, pin } from "../store/kept.js";
import { recall, remember } from "../store/local.js";
import { t } from "../words.js";

const RETRY = 20_000;
/** From a press until the service worker has what opens the boards, which it may never have been asked to fetch. */
const PAGES_DUE = "chapter-pages-due";

/** @type {Map<HTMLElement, (kept: Map<string, Kept>) => void>} Each row on the page, and what draws it. */
const rows = new Map();
/** @type {Trouble} */
let trouble = null;
let retry = 0;
let lacksPages = false;

/** @param {string[]} codes The chapter's boards. */
export function keepingRow(codes) {
  let isPinned = false;
  const status = make("span", { role: "status" });
  const toggle = button(t("Keep offline"), async () => {
    const wanted = !isPinned;
    if (!(await pin(codes, wanted).catch(() => false))) return status.replaceChildren(nameTrouble("full"));
    if (wanted) remember(PAGES_DUE, true);
    await resume();
  });
  const row = make("div", { class: "chapter-keeping", hidden: !("serviceWorker" in navigator) }, status, toggle);
  rows.set(row, (kept) => {
    const boards = codes.flatMap((code) => kept.get(code) ?? []);
    isPinned = boards.filter(({ pinned }) => pinned).length === codes.length;
    toggle.textContent = isPinned ? t("Stop keeping") : t("Keep offline");
    const named = { kept: boards.filter(({ bytes }) => bytes).length, total: codes.length };
    const count = isPinned ? t("{kept} of {total} kept offline", named) : "";
    const isShort = lacksPages || boards.some((board) => !board.bytes && isMissing(board));
    const why = isPinned && isShort ? nameTrouble(trouble) : "";
    if (status.textContent !== `${count} ${why}`) status.replaceChildren(count, " ", make("small", {}, why));
  });
  drawRows();
  return row;
}

/** Go on with any chapter that was cut off, now and whenever the network returns. */
export function followKeeping() {
  walks.addEventListener("stored", drawRows);
  window.addEventListener("online", resume);
  navigator.serviceWorker?.addEventListener("controllerchange", resume);
  // Another tab, or the settings, may have changed what is kept.
  for (const type of ["pageshow", "focus"]) window.addEventListener(type, drawRows);
  document.addEventListener("close", drawRows, { capture: true });
  resume();
}

async function resume() {
  clearTimeout(retry);
  trouble = null;
  const hasChapters = (await listKept().catch(() => [])).some(({ pinned }) => pinned);
  const hasWorker = await navigator.serviceWorker?.getRegistration().catch(() => null);
  lacksPages = Boolean(hasChapters && hasWorker && recall(PAGES_DUE, false));
  await drawRows();
  if (!hasChapters) return;
  trouble = await fetchWalks(({ pinned }) => pinned).catch(() => /** @type {const} */ ("full"));
  if (lacksPages && trouble !== "unreachable") {
    lacksPages = !(await tellWorker("fetch"));
    if (lacksPages) trouble ??= "unreachable";
    else remember(PAGES_DUE, null);
  }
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

/** @param {Trouble} found */
function nameTrouble(found) {
  if (found === "full") return t("There is no room for more on this device.");
  return found ? t("The rest will follow once the server can be reached.") : t("Loading…");
}
