// Beat the Clock. The server owns the deadline; this page shows it and sends answers.

import { asApiError, get, orNull, post } from "../api.js";
import { byId, enable, make, onPress } from "../dom.js";
import { decode } from "../game/code.js";
import { Game } from "../game/game.js";
import { replay } from "../game/moves.js";
import { nameDifficulty, nameSize } from "../game/names.js";
import { sayWhileOffline } from "../pages/parts/connection.js";
import { startShell } from "../pages/shell.js";
import { keepForReview } from "../review/timed.js";
import { now } from "../store/account.js";
import { Table } from "../table/table.js";
import { wait } from "../wait.js";
import { t, tn } from "../words.js";
import { Countdown } from "./countdown.js";
import { openEndSheet } from "./end-sheet.js";
import { Lobby } from "./lobby.js";
import { forgetOnceSeen, keepLastBoard, recallMoves, rememberMoves, rememberRun, unseenRun } from "./unseen.js";

/**
 * @typedef {import("../api.js").Schemas["Run"]} Run
 * @typedef {{run: Run, table: Table, deadline: number, answering: boolean, mounted: AbortController}} Turn
 */

const GRACE = 2000;
const countdown = new Countdown(byId("table"));
/** @type {Turn | null} */
let turn = null;
let screen = "lobby";

/** @param {"lobby" | "count-in" | "table"} name */
function showScreen(name) {
  screen = name;
  for (const id of ["lobby", "count-in", "table"]) byId(id).hidden = id !== name;
}

/** @param {import("./lobby.js").Course} course */
async function start({ game, pace }) {
  byId("end", HTMLDialogElement).close();
  byId("lobby-error").textContent = "";
  byId("count-in").replaceChildren();
  showScreen("count-in");
  // A device may believe in a network that carries nothing, so only the server's answer starts the count.
  const trouble = await get("clock/records/", { seconds: 8 }).then(() => null, asApiError);
  if (trouble && !trouble.status) return refuse(needsConnection(trouble.message));
  for (const count of ["3", "2", "1"]) {
    byId("count-in").replaceChildren(make("span", {}, count));
    await wait(700);
  }
  try {
    countdown.restart();
    present(await post("clock/runs/", { game, pace }));
  } catch (error) {
    refuse(t("The run could not start. {reason}", { reason: asApiError(error).message }));
  }
}

/** @param {string} trouble */
function needsConnection(trouble) {
  return [trouble, t("Timed runs need a connection.")].join(" ");
}

/** @param {string} reason */
function refuse(reason) {
  showScreen("lobby");
  byId("lobby-error").textContent = reason;
}

/** @param {Run} run */
function present(run) {
  turn?.mounted.abort();
  showScreen("table");
  const mounted = new AbortController();
  const game = new Game(decode(run.board.code), now);
  game.load(recallMoves(run));
  rememberRun(run, lobby.recordOn(run)?.best);
  const text = tn("Solve it to win {count} second.", "Solve it to win {count} seconds.", run.bonus_ms / 1000);
  const table = new Table(byId("table"), game, { prompt: () => ({ tone: "plain", text }), signal: mounted.signal });
  const current = { run, table, deadline: Date.now() + run.remaining_ms, answering: false, mounted };
  turn = current;
  const { number, solved } = run;
  byId("title").textContent = t("Board {number}", { number });
  byId("board-title").textContent = run.board.title ? ` · ${run.board.title}` : "";
  const score = tn("{count} solved", "{count} solved", solved);
  byId("subtitle").textContent = [nameSize(game.board), nameDifficulty(run.board.difficulty), score].join(" · ");
  table.view.arrive();
  table.focus();
  const seconds = Math.round(run.remaining_ms / 1000);
  table.speak(tn("Board {number}. {count} second left.", "Board {number}. {count} seconds left.", seconds, { number }));
  keepForReview(game, { kind: "run", id: run.id, number }, mounted.signal);
  game.addEventListener("move", () => {
    rememberMoves(run, game.moves);
    if (game.position.solved) answer(current);
  });
  if (game.position.solved) answer(current);
  tick();
}

/** A dropped request is sent again at once: repeating an answer is safe. @param {Turn} current */
async function answer(current) {
  const { run, table } = current;
  current.answering = true;
  table.view.ripple();
  for (let attempt = 0; turn === current; attempt++) {
    try {
      const body = { number: run.number, patches: table.game.position.patches };
      const next = await post("clock/runs/{run_id}/answers/", body, { parts: { run_id: run.id }, seconds: 3 });
      if (turn !== current) return; // The player has quit meanwhile.
      present(next);
      return countdown.showBonus(run.bonus_ms);
    } catch (error) {
      const { status } = asApiError(error);
      const mayPass = status === 0 || status === 429 || status >= 500;
      // The answer may have counted though its reply was lost, so keep trying for as long as its bonus would last.
      if (!mayPass || Date.now() > current.deadline + GRACE + run.bonus_ms) return finish(current);
      if (attempt)
        table.showMessage({ tone: "mistake", title: nameTrouble(asApiError(error)), text: t("Trying again.") });
      await wait(Math.min(1000, 150 * attempt));
    }
  }
}

/** @param {import("../api.js").ApiError} error */
function nameTrouble({ status, code, message }) {
  if (code === "offline") return message;
  if (code === "timeout") return t("The answer is slow to come.");
  return status === 429 ? t("The server is busy.") : t("The server had a problem.");
}

function tick() {
  if (!turn) return;
  const left = Math.max(0, turn.deadline - Date.now());
  if (countdown.show(left)) turn.table.speak(t("Under ten seconds left."));
  if (!left && !turn.answering) finish(turn);
}

/** @param {Turn} current */
async function finish(current) {
  if (turn !== current) return;
  turn = null;
  current.table.lock();
  const known = current.run;
  const run = (await orNull(get("clock/runs/{run_id}/", { parts: { run_id: known.id } }))) ?? known;
  if (run.number > known.number && run.remaining_ms > 0) {
    current.mounted.abort();
    present(run); // It went on in another tab.
  } else leave(current, run, run.quit ? "quit" : "timeout");
}

async function quit() {
  if (!turn) return;
  const { run: known, table } = turn;
  try {
    const run = await post("clock/runs/{run_id}/end/", {}, { parts: { run_id: known.id }, seconds: 5 });
    const current = turn;
    if (current?.run.id !== run.id) return;
    turn = null;
    current.table.lock();
    leave(current, run, "quit");
  } catch (error) {
    const text = asApiError(error).message;
    if (turn) table.showMessage({ tone: "mistake", title: t("The clock is still running."), text });
  }
}

/** @param {Turn} current @param {Run} run As it ended. @param {"timeout" | "quit"} how */
function leave({ run: known, table, mounted }, run, how) {
  const text = tn("You solved {count} board.", "You solved {count} boards.", run.solved);
  table.showMessage({ tone: "note", title: how === "quit" ? t("Run over.") : t("Time is up."), text });
  mounted.abort();
  byId("confirm-quit", HTMLDialogElement).close();
  const { moves, position } = table.game;
  keepLastBoard(run, run.number === known.number && !position.solved ? moves : []);
  showResult(run, how);
  orNull(lobby.loadRecords());
}

/** @param {Run} run @param {"timeout" | "quit" | "away"} how */
function showResult(run, how) {
  const known = [unseenRun(), history.state?.result].find((result) => result?.id === run.id);
  const bestBefore = known ? known.best : lobby.recordOn(run)?.best;
  history.replaceState({ result: { id: run.id, best: bestBefore, how } }, ""); // Back from its review returns to it.
  openEndSheet(run, { how, bestBefore, runAgain: () => start(run) });
  forgetOnceSeen(run.id);
}

/** @param {string} id Of a run that ended with no page open on it. @param {"timeout" | "quit" | "away"} how */
async function showMissedResult(id, how) {
  try {
    const run = await get("clock/runs/{run_id}/", { parts: { run_id: id } });
    const moves = recallMoves(run);
    keepLastBoard(run, replay(decode(run.board.code), moves).solved ? [] : moves);
    showResult(run, run.quit ? "quit" : how);
  } catch (error) {
    if (asApiError(error).status !== 404) throw error;
    forgetOnceSeen(id);
  }
}

async function begin() {
  onPress(byId("start"), () => start(lobby.course));
  onPress(byId("quit"), () => turn && byId("confirm-quit", HTMLDialogElement).showModal());
  onPress(byId("quit-now"), quit);
  byId("end").addEventListener("close", () => {
    history.replaceState(null, "");
    if (screen !== "count-in") showScreen("lobby");
  });
  sayWhileOffline(byId("lobby-error"), t("Timed runs need a connection."));
  setInterval(tick, 100);
  try {
    const active = await lobby.loadRecords();
    const { id, how = "away" } = history.state?.result ?? unseenRun();
    if (active) present(active);
    else if (id) await showMissedResult(id, how);
  } catch (error) {
    const { status, message } = asApiError(error);
    refuse(status ? t("Your runs could not be loaded. {reason}", { reason: message }) : needsConnection(message));
  }
  enable(byId("start"), true);
}

startShell();
const lobby = new Lobby();
begin();
