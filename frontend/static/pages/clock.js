// Beat the Clock. The server owns the deadline; this page shows it and sends answers.

import { asApiError, get, orNull, post } from "../api.js";
import { byId, enable, make, onPress } from "../dom.js";
import { isSave } from "../game/checks.js";
import { decode } from "../game/code.js";
import { Game } from "../game/game.js";
import { nameDifficulty, nameSize } from "../game/names.js";
import { newSave } from "../game/saves.js";
import { now } from "../store/account.js";
import { keep } from "../store/journal.js";
import { recallOwn, rememberOwn } from "../store/personal.js";
import { Table } from "../table/table.js";
import { t, tn } from "../words.js";
import { Countdown } from "./clock/countdown.js";
import { noteBest, openEndSheet } from "./clock/records.js";
import { startShell } from "./shell.js";

/**
 * @typedef {import("../api.js").Schemas["Run"]} Run
 * @typedef {{run: Run, table: Table, deadline: number, answering: boolean, mounted: AbortController}} Turn
 */

const GRACE = 2000;
const countdown = new Countdown(byId("table"));
/** @type {Turn | null} */
let turn = null;
let screen = "lobby";

const pause = (/** @type {number} */ milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {"lobby" | "count-in" | "table"} name */
function showScreen(name) {
  screen = name;
  for (const id of ["lobby", "count-in", "table"]) byId(id).hidden = id !== name;
}

/** @param {string} pace */
async function start(pace) {
  byId("end", HTMLDialogElement).close();
  rememberOwn("pace", pace);
  byId("lobby-error").textContent = "";
  showScreen("count-in");
  for (const count of ["3", "2", "1"]) {
    byId("count-in").replaceChildren(make("span", {}, count));
    await pause(700);
  }
  try {
    countdown.restart();
    present(await post("clock/runs/", { pace }));
  } catch (error) {
    refuse(t("The run could not start. {reason}", { reason: asApiError(error).message }));
  }
}

/** @param {string} reason */
function refuse(reason) {
  showScreen("lobby");
  byId("lobby-error").textContent = reason;
}

/** The board in play as a save, which is how a reload and the end screen find it. @param {Run} run @param {Game} game @param {number} spent */
function asSave({ board }, { moves }, spent) {
  const origin = { code: board.code, mode: "link", difficulty: board.difficulty };
  return { ...newSave(origin, moves[0]?.at ?? now()), logs: [{ moves, elapsed: spent }] };
}

/** @param {Run} run */
function present(run) {
  turn?.mounted.abort();
  showScreen("table");
  const mounted = new AbortController();
  const game = new Game(decode(run.board.code), now);
  const earlier = recallOwn("run-board", {});
  if (isSave(earlier) && earlier.code === run.board.code) game.load(earlier.logs[0].moves);
  const text = tn("Solve it to win {count} second.", "Solve it to win {count} seconds.", run.bonus_ms / 1000);
  const table = new Table(byId("table"), game, { prompt: () => ({ tone: "plain", text }), signal: mounted.signal });
  const current = { run, table, deadline: Date.now() + run.remaining_ms, answering: false, mounted };
  turn = current;
  const { number, solved } = run;
  byId("title").textContent = t("Board {number}", { number });
  const score = tn("{count} solved", "{count} solved", solved);
  byId("subtitle").textContent = [nameSize(game.board), nameDifficulty(run.board.difficulty), score].join(" · ");
  table.view.arrive();
  table.focus();
  const seconds = Math.round(run.remaining_ms / 1000);
  table.speak(tn("Board {number}. {count} second left.", "Board {number}. {count} seconds left.", seconds, { number }));
  game.addEventListener("move", () => {
    rememberOwn("run-board", asSave(run, game, 0));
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
  for (let attempt = 0; ; attempt++) {
    try {
      const body = { number: run.number, patches: table.game.position.patches };
      present(await post("clock/runs/{run_id}/answers/", body, { parts: { run_id: run.id }, seconds: 3 }));
      return countdown.showBonus(run.bonus_ms);
    } catch (error) {
      const { status } = asApiError(error);
      const mayPass = status === 0 || status === 429 || status >= 500;
      // The answer may have counted though its reply was lost, so keep trying for as long as its bonus would last.
      if (!mayPass || Date.now() > current.deadline + GRACE + run.bonus_ms) return finish(current);
      if (attempt) table.showMessage({ tone: "mistake", title: t("No connection."), text: t("Trying again.") });
      await pause(Math.min(1000, 150 * attempt));
    }
  }
}

function tick() {
  if (!turn) return;
  const left = Math.max(0, turn.deadline - Date.now());
  if (countdown.show(left)) turn.table.speak(t("Under ten seconds left."));
  if (!left && !turn.answering) finish(turn);
}

/** @param {Turn} current */
async function finish({ run: known, table, mounted }) {
  turn = null;
  table.lock();
  const run = (await orNull(get("clock/runs/{run_id}/", { parts: { run_id: known.id } }))) ?? known;
  const goesOn = run.number > known.number && run.remaining_ms > 0; // In another tab.
  const text = tn("You solved {count} board.", "You solved {count} boards.", run.solved);
  if (!goesOn) table.showMessage({ tone: "note", title: t("Time is up."), text });
  mounted.abort();
  if (goesOn) return present(run);
  rememberOwn("run-board", null);
  const { game } = table;
  if (run.number === known.number && game.moves.length && !game.position.solved) keep(asSave(run, game, run.spent_ms));
  openEndSheet(run, () => start(run.pace));
}

async function begin() {
  const form = byId("paces", HTMLFormElement);
  for (const input of form.querySelectorAll("input")) input.checked = input.value === recallOwn("pace", "standard");
  onPress(byId("start"), () => start(String(new FormData(form).get("pace") ?? "standard")));
  byId("end").addEventListener("close", () => screen !== "count-in" && showScreen("lobby"));
  setInterval(tick, 100);
  try {
    const { paces, active } = await get("clock/records/");
    for (const { pace, best } of paces) noteBest(pace, best);
    if (active) present(active);
  } catch (error) {
    refuse(t("Beat the Clock is out of reach. {reason}", { reason: asApiError(error).message }));
  }
  enable(byId("start"), true);
}

startShell();
begin();
