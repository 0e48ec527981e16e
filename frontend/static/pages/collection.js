// Browsing the catalog or the library. The filters live in the address, so Back returns to them.

import { asApiError } from "../api.js";
/** @import {Listed} from "./parts/listing.js" */
import { byId, onPress, readJson, setAttributes } from "../dom.js";
import { resultsOn } from "../store/progress.js";
import { t } from "../words.js";
import { card, stateOf } from "./parts/card.js";
import { boardPath, listBoards, nextUnsolved } from "./parts/listing.js";
import { keepPlace } from "./parts/place.js";
import { startShell, withProgress } from "./shell.js";

const PAGE = 24;
/** @type {{section: string}} */
const { section } = readJson();
const form = byId("filters", HTMLFormElement);
const query = new URLSearchParams(location.search);
/** @type {Map<string, Promise<Listed[]>>} */
const bySize = new Map();
const returnToPlace = keepPlace();
let shown = Number(query.get("shown")) || PAGE;
let draws = 0;
let drawn = "";

/** Say why there are no cards, with a button that mends it. @param {string} why @param {string} label @param {() => unknown} mend */
function showNone(why, label, mend) {
  byId("why-none").textContent = why;
  Object.assign(byId("mend"), { textContent: label, onclick: mend });
  byId("none").hidden = false;
}

/** @param {string} reason */
function showFailure(reason) {
  drawn = "";
  byId("boards").replaceChildren();
  byId("more").hidden = true;
  byId("summary").textContent = t("Not loaded");
  showNone(t("The boards could not be loaded. {reason}", { reason }), t("Try again"), () => draw());
}

function clearFilters() {
  for (const select of form.querySelectorAll("select")) if (select.options[0].value === "") select.value = "";
  update();
}

/** @param {string[] | null} changed The boards whose saves have. */
async function draw(changed = []) {
  if (changed?.some((code) => drawn.includes(code)) ?? true) drawn = ""; // Their pictures may differ.
  const turn = ++draws;
  const {
    size = "",
    difficulty,
    progress,
  } = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
  const loading = bySize.get(size) ?? listBoards(section, size);
  bySize.set(size, loading);
  let boards;
  try {
    boards = (await loading).filter((board) => !difficulty || board.difficulty === difficulty);
  } catch (error) {
    bySize.delete(size);
    if (turn === draws) showFailure(asApiError(error).message);
    return;
  }
  const results = await resultsOn(boards);
  if (turn !== draws) return;
  const state = (/** @type {Listed} */ board) => stateOf(results.get(board.code));
  const matching = boards.filter(
    (board) => !progress || (progress === "unsolved" ? state(board) !== "solved" : state(board) === progress),
  );
  const unsolved = boards.filter((board) => state(board) !== "solved");
  byId("summary").textContent = t("{solved} of {total} solved", {
    solved: boards.length - unsolved.length,
    total: boards.length,
  });
  const visible = matching.slice(0, shown);
  const contents = JSON.stringify(visible.map((board) => [board.code, state(board)]));
  if (contents !== drawn)
    byId("boards").replaceChildren(...visible.map((board) => card(section, board, results.get(board.code))));
  drawn = contents;
  if (matching.length) byId("none").hidden = true;
  else showNone(t("No boards match these filters."), t("Show all"), clearFilters);
  byId("more").hidden = matching.length <= shown;
  const lead =
    section === "shikaku" ? unsolved[Math.floor(Math.random() * unsolved.length)] : nextUnsolved(boards, results);
  setAttributes(byId("lead"), { href: lead && boardPath(section, lead), hidden: !lead });
  returnToPlace();
}

function update() {
  const chosen = [...new FormData(form)].filter(([, value]) => value).map(([name, value]) => [name, String(value)]);
  if (shown > PAGE) chosen.push(["shown", String(shown)]);
  history.replaceState(null, "", chosen.length ? `?${new URLSearchParams(chosen)}` : location.pathname);
  draw();
}

for (const select of form.querySelectorAll("select")) {
  const wanted = query.get(select.name);
  if ([...select.options].some((option) => option.value === wanted)) select.value = wanted ?? "";
}
form.addEventListener("change", () => {
  shown = PAGE;
  update();
});
onPress(byId("more"), () => {
  shown += 4 * PAGE;
  update();
});
startShell();
withProgress(draw);
