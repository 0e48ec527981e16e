// Unlimited: a fresh board on request, or the one that was in play.

/** @import {Origin} from "../game/saves.js" */
/** @import {Result} from "../store/results.js" */
/** @import {Table} from "../table/table.js" */
import { asApiError, post } from "../api.js";
import { offerChallenges } from "../challenges/win-button.js";
import { byId, enable, make, onPress, partsOf, readJson } from "../dom.js";
import { decode, gameOf } from "../game/code.js";
import { nameDifficulty, nameGame, nameSize } from "../game/names.js";
import { kindOf } from "../offline/spares.js";
import { removeNotice, showBriefNotice, showNotice } from "../pages/shell/notices.js";
import { startShell } from "../pages/shell.js";
import { openBoard } from "../pages/solving/board.js";
import { route } from "../routes.js";
import { fetchRating, keptRating } from "../stats/rating.js";
import { space } from "../store/account.js";
import { takeSpare } from "../store/kept.js";
import { recallOwn, rememberOwn } from "../store/personal.js";
import { allResults, resultsOn } from "../store/progress.js";
import { finishSync, syncSoon } from "../store/sync.js";
import { rememberTitle, titleOf } from "../store/titles.js";
import { lastPlayed } from "../store/unfinished.js";
import { orKept } from "../table/fallback.js";
import { failure, renderMessage } from "../table/message.js";
import { wait } from "../wait.js";
import { t } from "../words.js";

const WAIT_FOR_SYNC = 2500;
const SAY_WAIT_AFTER = 700;
const MOST_TRIES = 6;
/** @type {{sizes: Record<string, string[]>}} */
const { sizes } = readJson();
const [game, size, difficulty] = ["game", "size", "difficulty"].map((id) => byId(id, HTMLSelectElement));
let mounted = new AbortController();
/** @type {Table | undefined} */
let table;
let deals = 0;
let hasChosen = false;
let kindInPlay = "";

/** @param {{game?: string | null, size?: string | null, difficulty?: string | null}} choice */
function choose(choice) {
  /** @type {(select: HTMLSelectElement, ...values: (string | null | undefined)[]) => void} */
  const pick = (select, ...values) => {
    select.value = values.find((value) => [...select.options].some((option) => option.value === value)) ?? select.value;
  };
  pick(game, choice.game);
  const before = size.value;
  size.replaceChildren(...sizes[game.value].map((value) => make("option", { value }, value.replace("x", "×"))));
  pick(size, choice.size, before, "7x7");
  pick(difficulty, choice.difficulty);
  size.hidden = isForMe();
}

function isForMe() {
  return difficulty.value === "for-me";
}

/** For me goes by the rating as it stands, or as it was last heard. */
async function wishedFor() {
  const [width, height] = size.value.split("x").map(Number);
  const chosen = { game: game.value, width, height, difficulty: isForMe() ? "medium" : difficulty.value };
  if (!isForMe()) return chosen;
  const fresh = await Promise.race([fetchRating(chosen.game), wait(WAIT_FOR_SYNC)]);
  const kinds = (fresh || keptRating(chosen.game)).for_me ?? [];
  return { ...chosen, ...kinds[Math.floor(Math.random() * kinds.length)] };
}

/** A choice changes nothing until New game is pressed, so that button stands out while one waits. */
function showWhetherChoiceWaits() {
  const waits = hasChosen && String([game.value, size.value, difficulty.value]) !== kindInPlay;
  byId("new-game").classList.toggle("primary", waits);
}

/** @param {Origin} origin */
async function showBoard({ code, mode, difficulty }) {
  const board = decode(code);
  const [name, title] = [nameGame(gameOf(board)), titleOf(code)];
  history.replaceState({ space: space(), code }, ""); // A reload keeps this board, touched or not.
  kindInPlay = String([gameOf(board), `${board.width}x${board.height}`, difficulty]);
  showWhetherChoiceWaits();
  mounted.abort();
  mounted = new AbortController();
  byId("win", HTMLDialogElement).close();
  document.querySelector("h1")?.replaceChildren(title ?? t("Unlimited"));
  byId("subtitle").textContent = [name, nameSize(board), nameDifficulty(difficulty)].join(" · ");
  const context = { code, mode, difficulty, name, title, link: route("board", { code }) };
  const opened = await openBoard(byId("table"), context, mounted.signal);
  table = opened.table;
  return opened.saved;
}

/** @param {import("../api.js").ApiError} error */
function showFailure(error) {
  byId("win", HTMLDialogElement).close();
  if (table) return table.showMessage(failure(error, t("A new board needs a connection. You can play on.")));
  byId("subtitle").textContent = t("No board yet");
  const { title, text: reason } = failure(error, t("A new board needs a connection."));
  const text = t("{reason} Press New game to try again.", { reason: String(reason) });
  renderMessage(partsOf(byId("table")), { tone: "note", title, text });
}

/** A server that could not make one in time is asked again. @param {object} wish @param {() => boolean} isWanted */
async function askFor(wish, isWanted) {
  for (let tries = 1; ; tries++) {
    try {
      return (await post("unlimited/", wish)).board;
    } catch (error) {
      if (asApiError(error).code !== "busy" || tries === MOST_TRIES || !isWanted()) throw error;
      await wait(1000);
    }
  }
}

async function deal() {
  const turn = ++deals;
  rememberOwn("unlimited", { game: game.value, size: size.value, difficulty: difficulty.value });
  enable(byId("new-game"), false);
  removeNotice("left");
  const saying = setTimeout(showNotice, SAY_WAIT_AFTER, "dealing", t("Making your board. It takes a few seconds."));
  try {
    const wish = await wishedFor();
    const asking = askFor(wish, () => turn === deals);
    const board = await orKept(asking, () => takeSpare(kindOf(wish)));
    if (turn !== deals) return;
    hasChosen = false;
    rememberTitle(board.code, board.title);
    if (table?.game.moves.length && !table.game.position.over) {
      showBriefNotice("left", t("Your last board is kept. Find it under Boards."));
    }
    const saved = await showBoard({ code: board.code, mode: "unlimited", difficulty: board.difficulty });
    saved.write().then(syncSoon); // So that a reload or another device finds it before any move.
  } catch (error) {
    showFailure(asApiError(error));
  } finally {
    clearTimeout(saying);
    if (turn === deals) removeNotice("dealing");
    enable(byId("new-game"), true);
  }
}

/** The half-finished board that was played last. Failing that, one that was dealt since and never touched. */
async function boardInPlay() {
  const dealt = (await allResults()).filter(({ mode }) => mode === "unlimited");
  const last = await lastPlayed(dealt);
  if (last && !last.result.over) return last.result;
  const untouched = dealt.filter(({ started, opened }) => !started && opened >= (last?.played ?? 0));
  return untouched.sort((a, b) => a.opened - b.opened).at(-1);
}

/** @param {string | undefined} code */
async function resultOn(code) {
  return code ? (await resultsOn([{ code }])).get(code) : undefined;
}

/** @param {Result} result */
function resume(result) {
  const kind = { size: `${result.width}x${result.height}`, difficulty: result.difficulty };
  if (!hasChosen) choose({ game: result.game, ...(!isForMe() && kind) });
  return showBoard(result);
}

async function resumeOrDeal() {
  const synced = finishSync();
  await Promise.race([synced, wait(WAIT_FOR_SYNC)]);
  const early = await boardInPlay();
  if (early && !deals) await resume(early);
  if (early?.started) return;
  // A played board may still be on its way from another device.
  const late = await synced.then(boardInPlay);
  if (deals || table?.game.moves.length || (early && early.code === late?.code)) return;
  await (late ? resume(late) : deal());
}

async function begin() {
  const query = Object.fromEntries(new URLSearchParams(location.search));
  const shownBefore = history.state?.space === space() ? history.state.code : undefined;
  history.replaceState(history.state, "", location.pathname);
  choose({ ...recallOwn("unlimited", {}), ...query });
  if (query.size || query.difficulty === "for-me") return deal();
  const known = await resultOn(query.board ?? shownBefore);
  if (deals) return;
  if (known && (query.board || !known.over)) return resume(known);
  if (query.board) return location.replace(route("board", { code: query.board }));
  await resumeOrDeal();
}

startShell();
offerChallenges();
for (const id of ["new-game", "next", "win-next"]) onPress(byId(id), deal);
byId("choice").addEventListener("change", () => {
  hasChosen = true;
  choose({});
  showWhetherChoiceWaits();
});
begin();
