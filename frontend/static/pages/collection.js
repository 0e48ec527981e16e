// Browsing the catalog or the library. The filters live in the address, so Back returns to them.

/** @import {Board, Patch} from "../game/code.js" */
/** @import {Result} from "../game/results.js" */
/** @import {Listed} from "./listing.js" */
import { byId, make, onPress, pageData, setAttributes } from "../board/dom.js";
import { picture } from "../board/picture.js";
import { decode } from "../game/code.js";
import { capital, clockTime, nameSize } from "../game/words.js";
import { asApiError } from "../store/api.js";
import { allResults } from "../store/progress.js";
import { boardPath, listBoards, nextUnsolved } from "./listing.js";
import { withProgress } from "./shell.js";

const PAGE = 24;
/** @type {{collection: string}} */
const { collection } = pageData();
const form = byId("filters", HTMLFormElement);
const query = new URLSearchParams(location.search);
/** @type {Map<string, Promise<Listed[]>>} */
const bySize = new Map();
let shown = Number(query.get("shown")) || PAGE;
let draws = 0;
let drawn = "";
let pictures = Promise.resolve();

/** @param {Result | undefined} result */
function stateOf(result) {
  return result?.solve ? "solved" : result?.started ? "started" : "new";
}

/**
 * Pictures are the costly part, so each is drawn in a frame of its own, once it nears the screen.
 * @param {Board} board @param {Patch[] | undefined} patches
 */
function lazyPicture(board, patches) {
  const holder = make("div", { class: "holder", style: `aspect-ratio:${board.width}/${board.height}` });
  const watcher = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      watcher.disconnect();
      pictures = pictures
        .then(() => new Promise(requestAnimationFrame))
        .then(() => holder.append(picture(board, patches)));
    },
    { rootMargin: "200px" },
  );
  watcher.observe(holder);
  return holder;
}

/** @param {Listed} listed @param {Result | undefined} result */
function card(listed, result) {
  const board = decode(listed.code);
  const state = stateOf(result);
  const measure = collection === "shikaku" ? `Score ${listed.score}` : nameSize(board);
  const badge = result?.solve ? `Solved ${clockTime(result.solve.elapsed)}` : state === "started" ? "Started" : "";
  const link = make(
    "a",
    { href: boardPath(collection, listed), class: `card ${state}` },
    lazyPicture(board, result?.patches),
    make("strong", {}, `No. ${listed.number}`),
    make("small", {}, badge || `${measure} · ${capital(listed.difficulty)}`),
  );
  return make("li", {}, link);
}

async function draw() {
  const turn = ++draws;
  const {
    size = "",
    difficulty,
    progress,
  } = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
  const loading = bySize.get(size) ?? listBoards(collection, size);
  bySize.set(size, loading);
  let boards;
  try {
    boards = (await loading).filter((board) => !difficulty || board.difficulty === difficulty);
  } catch (error) {
    bySize.delete(size);
    byId("summary").textContent = `The boards could not be loaded. ${asApiError(error).message}`;
    return;
  }
  const results = await allResults();
  if (turn !== draws) return;
  const state = (/** @type {Listed} */ board) => stateOf(results.get(board.code));
  const matching = boards.filter(
    (board) => !progress || (progress === "unsolved" ? state(board) !== "solved" : state(board) === progress),
  );
  const unsolved = boards.filter((board) => state(board) !== "solved");
  byId("summary").textContent = `${boards.length - unsolved.length} of ${boards.length} solved`;
  const visible = matching.slice(0, shown);
  const contents = JSON.stringify(
    visible.map((board) => [board.number, state(board), results.get(board.code)?.patches]),
  );
  if (contents !== drawn)
    byId("boards").replaceChildren(...visible.map((board) => card(board, results.get(board.code))));
  drawn = contents;
  byId("none").hidden = matching.length > 0;
  byId("more").hidden = matching.length <= shown;
  const lead =
    collection === "shikaku" ? unsolved[Math.floor(Math.random() * unsolved.length)] : nextUnsolved(boards, results);
  setAttributes(byId("lead"), { href: lead && boardPath(collection, lead), hidden: !lead });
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
onPress("more", () => {
  shown += 4 * PAGE;
  update();
});
withProgress(draw);
