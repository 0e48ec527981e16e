// Beat the Clock. The server owns the deadline; this page shows it and sends answers.

import { byId, enable, make, onPress } from "../dom.js";
import { decode } from "../game/code.js";
import { Game } from "../game/game.js";
import { isSave, newSave } from "../game/saves.js";
import { capital, clockTime, counted, nameSize } from "../game/words.js";
import { now } from "../store/account.js";
import { asApiError, get, post } from "../store/api.js";
import { recallOwn, rememberOwn } from "../store/personal.js";
import { keep } from "../store/progress.js";
import { noteBest, openEndSheet } from "./clock/records.js";
import "./shell.js";
import { Drawing } from "./table/drawing.js";
import { announce, say } from "./table/message.js";

/**
 * @typedef {{id: string, pace: string, number: number, solved: number, remaining_ms: number, bonus_ms: number,
 *   board: {code: string, difficulty: string}, times_ms: number[], spent_ms: number}} Run
 * @typedef {{run: Run, drawing: Drawing, deadline: number, answering: boolean, table: AbortController}} Turn
 */

const GRACE = 2000;
const NEARLY_OUT = 10_000;
/** @type {Turn | null} */
let turn = null;
let fullBar = 0;

const pause = (/** @type {number} */ milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {"lobby" | "count-in" | "table"} name */
function showScreen(name) {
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
    fullBar = 0;
    present(await post("clock/runs/", { pace }));
  } catch (error) {
    refuse(`The run could not start. ${asApiError(error).message}`);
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
  turn?.table.abort();
  showScreen("table");
  const table = new AbortController();
  const game = new Game(decode(run.board.code), now);
  const earlier = recallOwn("run-board", {});
  if (isSave(earlier) && earlier.code === run.board.code) game.load(earlier.logs[0].moves);
  const prompt = () => say("plain", "", `Solve it to win ${run.bonus_ms / 1000} seconds.`);
  const drawing = new Drawing(game, prompt, table.signal);
  const current = { run, drawing, deadline: Date.now() + run.remaining_ms, answering: false, table };
  turn = current;
  fullBar = Math.max(fullBar, run.remaining_ms);
  byId("title").textContent = `Board ${run.number}`;
  byId("subtitle").textContent = `${nameSize(game.board)} · ${capital(run.board.difficulty)} · ${run.solved} solved`;
  drawing.view.element.classList.add("arriving");
  drawing.view.cells[0].focus({ preventScroll: true });
  announce(`Board ${run.number}. ${counted(Math.round(run.remaining_ms / 1000), "second")} left.`);
  game.addEventListener("move", () => {
    rememberOwn("run-board", asSave(run, game, 0));
    if (game.position.solved) answer(current);
  });
  if (game.position.solved) answer(current);
  tick();
}

/** A dropped request is sent again at once: repeating an answer is safe. @param {Turn} current */
async function answer(current) {
  const { run, drawing } = current;
  current.answering = true;
  drawing.view.ripple();
  for (let attempt = 0; ; attempt++) {
    try {
      const body = { number: run.number, patches: drawing.game.position.patches };
      present(await post(`clock/runs/${run.id}/answers/`, body, 3));
      const flyer = byId("timer").appendChild(make("span", { class: "bonus" }, `+${run.bonus_ms / 1000}`));
      return setTimeout(() => flyer.remove(), 1000);
    } catch (error) {
      const { status } = asApiError(error);
      const mayPass = status === 0 || status === 429 || status >= 500;
      // The answer may have counted though its reply was lost, so keep trying for as long as its bonus would last.
      if (!mayPass || Date.now() > current.deadline + GRACE + run.bonus_ms) return finish(current);
      if (attempt) say("mistake", "No connection.", "Trying again.");
      await pause(Math.min(1000, 150 * attempt));
    }
  }
}

function tick() {
  if (!turn) return;
  const left = Math.max(0, turn.deadline - Date.now());
  byId("time-left").textContent = clockTime(left + 999);
  byId("bar").style.scale = `${left / fullBar} 1`;
  if (left && left < NEARLY_OUT && !byId("table").matches(".nearly-out")) announce("Under ten seconds left.");
  byId("table").classList.toggle("nearly-out", left < NEARLY_OUT);
  if (!left && !turn.answering) finish(turn);
}

/** @param {Turn} current */
async function finish({ run: known, drawing }) {
  turn?.table.abort();
  turn = null;
  drawing.paused = true;
  drawing.gestures.cancel();
  /** @type {Run} */
  const run = await get(`clock/runs/${known.id}/`).catch((error) => asApiError(error) && known);
  if (run.number > known.number && run.remaining_ms) return present(run); // It went on in another tab.
  rememberOwn("run-board", null);
  say("note", "Time is up.", `You solved ${counted(run.solved, "board")}.`);
  if (run.number === known.number && drawing.game.moves.length && !drawing.game.position.solved) {
    keep(asSave(run, drawing.game, run.spent_ms));
  }
  openEndSheet(run, () => start(run.pace));
}

async function begin() {
  const form = byId("paces", HTMLFormElement);
  for (const input of form.querySelectorAll("input")) input.checked = input.value === recallOwn("pace", "standard");
  onPress("start", () => start(String(new FormData(form).get("pace") ?? "standard")));
  byId("end").addEventListener("close", () => byId("count-in").hidden && showScreen("lobby"));
  setInterval(tick, 100);
  try {
    const { paces, active } = await get("clock/records/");
    for (const { pace, best } of paces) noteBest(pace, best);
    if (active) present(active);
  } catch (error) {
    refuse(`Beat the Clock is out of reach. ${asApiError(error).message}`);
  }
  enable("start", true);
}

begin();
