// The catalog or the library: chapters, or the boards that match a filter. The view lives in the address, so Back returns to it.

import { asApiError } from "../api.js";
import { byId, onPress, readJson, setAttributes } from "../dom.js";
/** @import {Result} from "../store/results.js" */
/** @import {Listed} from "../pages/parts/listing.js" */
import { ofCollection } from "../game/collections.js";
import { boardPath, listBoards } from "../pages/parts/listing.js";
import { keepPlace } from "../pages/parts/scrolling.js";
import { startShell, withProgress } from "../pages/shell.js";
import { allResults } from "../store/progress.js";
import { lastPlayed } from "../store/unfinished.js";
import { t } from "../words.js";
import { card, stateOf } from "./card.js";
import { chapterPanel, chaptersOf } from "./chapters.js";
import { followKeeping } from "./offline-chapters.js";
import { boardToContinue, showOnward } from "./onward.js";

const PAGE = 24;
/** @type {{section: string, mode: string, sizes: string[]}} */
const { section, mode, sizes } = readJson();
/** The library is too long to fetch whole. */
const { isBySize } = ofCollection(section);
const filters = [...byId("filters").querySelectorAll("select")];
const sizePicks = [...byId("sizes").querySelectorAll("input")];
/** @type {Map<string, Promise<Listed[]>>} */
const listings = new Map();
const returnToPlace = keepPlace();
const view = readView();
let draws = 0;
let drawn = "";

/** An empty size is every size in a filtered catalog, and otherwise the one played last. */
function readView() {
  const query = new URLSearchParams(location.search);
  for (const select of filters) {
    if ([...select.options].some(({ value }) => value === query.get(select.name)))
      select.value = query.get(select.name) ?? "";
  }
  const size = sizes.find((size) => size === query.get("size")) ?? "";
  return { size, shown: Number(query.get("shown")) || PAGE, open: query.get("chapters")?.split("-").map(Number) };
}

function writeView() {
  const query = new URLSearchParams(view.size ? { size: view.size } : {});
  for (const { name, value } of filters) if (value) query.set(name, value);
  if (view.shown > PAGE) query.set("shown", String(view.shown));
  if (view.open) query.set("chapters", view.open.join("-"));
  history.replaceState(history.state, "", String(query) ? `?${query}` : location.pathname);
}

/** @param {Partial<typeof view>} changes */
function change(changes) {
  Object.assign(view, { shown: PAGE, open: undefined }, changes);
  writeView();
  draw();
}

function isFiltered() {
  return filters.some(({ value }) => value);
}

/** Say why there are no cards, with a button that mends it. @param {string} why @param {string} label @param {() => unknown} mend */
function showNone(why, label, mend) {
  byId("why-none").textContent = why;
  Object.assign(byId("mend"), { textContent: label, onclick: mend });
  byId("none").hidden = false;
}

/** @param {string} reason */
function showFailure(reason) {
  drawn = "";
  for (const id of ["onward", "chapters", "boards", "more"]) byId(id).hidden = true;
  byId("summary").textContent = t("Not loaded");
  showNone(t("The boards could not be loaded. {reason}", { reason }), t("Try again"), () => draw());
}

function clearFilters() {
  for (const select of filters) select.value = "";
  change({});
}

/** @param {string} size Empty for all. */
async function load(size) {
  const loading = listings.get(size) ?? listBoards(section, size);
  listings.set(size, loading);
  return loading.catch((error) => {
    listings.delete(size);
    throw error;
  });
}

/** @param {Result[]} results */
async function sizePlayedLast(results) {
  const last = (await lastPlayed(results.filter((result) => result.mode === mode)))?.result;
  return sizes.find((size) => size === `${last?.width}x${last?.height}`) ?? sizes[0] ?? "";
}

/** @param {string[] | null} changed The boards whose saves have. */
async function draw(changed = []) {
  if (changed?.some((code) => drawn.includes(code)) ?? true) drawn = ""; // Their pictures may differ.
  const turn = ++draws;
  if (!isBySize) load("").catch(() => {}); // It travels while the results are read.
  const all = await allResults();
  const size = view.size || (isFiltered() && !isBySize ? "" : await sizePlayedLast(all));
  if (turn !== draws) return;
  showSize(size);
  let listed;
  try {
    listed = await load(isBySize ? size : "");
  } catch (error) {
    if (turn === draws) showFailure(asApiError(error).message);
    return;
  }
  const results = new Map(all.map((result) => [result.code, result]));
  const boards = listed.filter(({ code }) => !size || code.startsWith(`a${size}-`));
  const next = await boardToContinue(boards, results);
  if (turn !== draws) return;

  const named = { solved: listed.filter(({ code }) => results.get(code)?.solve).length, total: listed.length };
  byId("summary").textContent = isBySize
    ? t("{solved} of {total} solved at {size}", { ...named, size: size.replace("x", "×") })
    : t("{solved} of {total} solved", named);
  const states = boards.map(({ code }) => [code, stateOf(results.get(code))]);
  const contents = String([filters.map(({ value }) => value), view.shown, states]);
  if (contents === drawn) return;
  drawn = contents;
  for (const id of ["none", "more"]) byId(id).hidden = true;
  for (const id of ["onward", "chapters"]) byId(id).hidden = isFiltered();
  byId("boards").hidden = !isFiltered();
  if (isFiltered()) showMatches(boards, results, !size);
  else {
    showOnward(section, { boards, results, next, nextSize: sizes[sizes.indexOf(size) + 1] });
    showChapters(boards, results, next);
  }
  const unsolved = boards.filter(({ code }) => !results.get(code)?.solve);
  const random = unsolved[Math.floor(Math.random() * unsolved.length)];
  setAttributes(byId("random"), { href: random && boardPath(section, random), hidden: !random });
  returnToPlace();
}

/** @param {string} size */
function showSize(size) {
  for (const pick of sizePicks) {
    pick.checked = pick.value === size;
    if (!pick.value && pick.parentElement) pick.parentElement.hidden = !isFiltered();
  }
}

/** @param {Listed[]} boards @param {Map<string, Result>} results @param {Listed | undefined} next */
function showChapters(boards, results, next) {
  const panels = chaptersOf(boards).map((chapter) => {
    const isOpen = view.open?.includes(chapter.number) ?? chapter.boards.some((board) => board === next);
    return chapterPanel(section, chapter, results, isOpen);
  });
  byId("boards").replaceChildren();
  byId("chapters").replaceChildren(...panels);
}

/** @param {Listed[]} boards @param {Map<string, Result>} results @param {boolean} namesSizes */
function showMatches(boards, results, namesSizes) {
  const { difficulty, progress } = Object.fromEntries(filters.map(({ name, value }) => [name, value]));
  const matching = boards.filter((board) => {
    const state = stateOf(results.get(board.code));
    if (difficulty && board.difficulty !== difficulty) return false;
    return !progress || (progress === "unsolved" ? state !== "solved" : state === progress);
  });
  const cards = matching.slice(0, view.shown).map((board) => card(section, board, results.get(board.code), namesSizes));
  byId("chapters").replaceChildren();
  byId("boards").replaceChildren(...cards);
  byId("more").hidden = matching.length <= view.shown;
  if (!matching.length) showNone(t("No boards match these filters."), t("Show all"), clearFilters);
}

/** Back returns to the size and the chapters that were open, though another may have been played since. */
function noteOpenChapters() {
  const open = [...byId("chapters").querySelectorAll("details")].filter((panel) => panel.open);
  view.open = open.map((panel) => Number(panel.dataset.number));
  view.size = chosenSize();
  writeView();
}

function chosenSize() {
  return sizePicks.find((pick) => pick.checked)?.value ?? "";
}

/** @param {boolean} isShown */
function showFinder(isShown) {
  byId("finder").hidden = !isShown;
  byId("find").setAttribute("aria-expanded", String(isShown));
}

showFinder(isFiltered());
onPress(byId("find"), () => showFinder(Boolean(byId("finder").hidden)));
for (const id of ["filters", "sizes"]) byId(id).addEventListener("change", () => change({ size: chosenSize() }));
byId("chapters").addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("a")) noteOpenChapters();
});
onPress(byId("more"), () => change({ shown: view.shown + 4 * PAGE }));
startShell();
withProgress(draw);
followKeeping();
// The server would redirect, but with no network only the board's own address opens it.
document.querySelector("form.go")?.addEventListener("submit", (event) => {
  event.preventDefault();
  const number = Number(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("number"));
  location.assign(boardPath(section, { number }));
});
