// The timer, and the cover that hides the board whenever it is stopped: before Start, on Pause, and when idle.

/** @import {SavedGame} from "../../store/saved-game.js" */
/** @import {State, Table} from "../../table/table.js" */
/** @import {Context} from "./board.js" */
import { byId } from "../../dom.js";
import { gameOf } from "../../game/code.js";
import { parOf } from "../../game/par.js";
import { dailyOf } from "../../game/saves.js";
import { recallOwn, rememberOwn } from "../../store/personal.js";
import { dailyRecord } from "../../store/progress.js";
import { formatTime, t } from "../../words.js";
import { week } from "../parts/week.js";
import { withProgress } from "../shell.js";
import { rememberWin } from "./ending.js";
import { openPrimer } from "./primer.js";

const PAUSES_KEPT = 50;

/** @param {Table} table @param {SavedGame} saved @param {Context} context */
export function offerCover(table, saved, context) {
  const { game, parts, signal } = table;
  const { stopwatch } = saved;
  /** @param {State["cover"]} cover */
  const setCover = (cover) => {
    table.gestures.cancel();
    saved.hold(cover !== null);
    table.update({ cover, time: formatTime(stopwatch.read()) });
  };
  /** @param {"paused" | "idle"} why */
  const pause = (why) => {
    setCover(why);
    rememberPause(context, true);
    if (!document.querySelector("dialog[open]")) parts.pause.focus();
  };
  const uncover = () => {
    if (wasPaused(context)) rememberPause(context, false);
    setCover(null);
    table.focus();
  };

  const awaitsStart = parts.start && (context.startsCovered || !saved.isBegun());
  setCover(game.position.over ? null : awaitsStart ? "start" : wasPaused(context) ? "paused" : null);
  if (parts.start) fillStartCover(table, context, uncover);
  table.onPress("pause", () => (table.state.cover ? uncover() : pause("paused")));
  table.onPress("uncover", uncover);
  game.addEventListener("change", () => game.position.over && table.state.cover && uncover(), { signal });

  for (const type of ["pointerdown", "pointermove", "keydown", "wheel", "click", "focusin"])
    document.addEventListener(type, () => stopwatch.noteInput(), { signal, capture: true, passive: true });
  const tick = () => (stopwatch.isIdle() ? pause("idle") : table.update({ time: formatTime(stopwatch.read()) }));
  const ticker = setInterval(tick, 200);
  signal.addEventListener("abort", () => clearInterval(ticker));
}

/** A pause outlives the page, since phones drop the tabs that they are not showing. @param {Context} context */
function wasPaused({ code }) {
  return pausedBoards().includes(code);
}

/** @param {Context} context @param {boolean} isPaused */
function rememberPause({ code }, isPaused) {
  const codes = [...pausedBoards().filter((other) => other !== code), ...(isPaused ? [code] : [])];
  rememberOwn("paused", codes.length ? codes.slice(-PAUSES_KEPT) : null);
}

/** @returns {string[]} */
function pausedBoards() {
  return recallOwn("paused", []);
}

/** A player who has won on another device is not new here. @param {Table} table */
function endWelcome(table) {
  document.documentElement.classList.add(rememberWin(table.game.board));
  table.update({ isNewcomer: false });
  table.showPrompt();
}

/** @param {Table} table @param {Context} context @param {() => void} start */
function fillStartCover(table, context, start) {
  table.onPress("start", start);
  const daily = dailyOf(context);
  if (!daily) return;
  const par = parOf(table.game.board, context);
  if (par) table.parts.par.textContent = t("par {time}", { time: formatTime(par * 1000) });
  const { game, day } = daily;
  withProgress(async () => {
    const record = await dailyRecord(game);
    byId("week").replaceChildren(...week(day, record, context.launch));
    if (record.first && table.state.cover === "start") endWelcome(table);
  });
  table.onPress("how-to-play", () => openPrimer(gameOf(table.game.board), start));
}
