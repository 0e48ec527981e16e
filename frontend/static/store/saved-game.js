// Ties a game to its save: every move is written, and moves from other tabs and devices are taken in.

/** @import {Log, Origin} from "../game/saves.js" */
import { breakBefore, datedTime } from "../game/breaks.js";
import { decode } from "../game/code.js";
import { Game } from "../game/game.js";
import { replay } from "../game/moves.js";
import { keyOf, latestTime, merge, newSave, ranked } from "../game/saves.js";
import { now } from "./account.js";
import { onChange } from "./changes.js";
import { keep } from "./journal.js";
import { roundsOf } from "./progress.js";
import { Stopwatch } from "./stopwatch.js";
import { sendOnLeaving, syncNow, syncSoon } from "./sync.js";

const WRITE_TIME_EVERY = 4000;

export class SavedGame {
  stopwatch = new Stopwatch();
  /** Resolves when the last move has been stored. */
  written = Promise.resolve();
  /** The timer waits for a first `hold(false)`, so that a board which is never uncovered is never written. */
  #held = true;
  /** The timer at the last move, as the log tells it. */
  #logged = 0;

  /** @param {Origin} origin @param {AbortSignal} signal Ends the tie. */
  static async open(origin, signal) {
    const saved = new SavedGame(origin);
    await saved.#takeIn();
    saved.#listen(signal);
    return saved;
  }

  /** @param {Origin} origin */
  constructor(origin) {
    this.game = new Game(decode(origin.code), now);
    this.save = newSave(origin, now());
    this.game.before = (at) => this.#markBreak(at);
  }

  /** Whether the board has been seen, here or on another device. */
  isBegun() {
    return this.save.round > 1 || this.save.logs.some((log) => log.moves.length > 0 || log.elapsed > 0);
  }

  /** Stop the timer while the board is covered, or let it run. @param {boolean} held */
  hold(held) {
    const wasRunning = this.stopwatch.running;
    this.#held = held;
    this.#runClock();
    if (held && wasRunning) this.#writeAndSync();
  }

  /** The versions of this round that went another way, on another device or in another tab. */
  others() {
    const mine = keyOf(this.game.moves);
    const { board, position } = this.game;
    return position.solved ? [] : ranked(board, this.save.logs).filter((log) => !mine.startsWith(keyOf(log.moves)));
  }

  /** Carry on from another version. Both are kept. @param {Log} log */
  resume(log) {
    this.write();
    // Dated after every other move, so that this version is the one shown whatever the clocks say.
    const at = Math.max(now(), ...this.save.logs.map((other) => latestTime(other) + 1));
    this.#show({ ...log, moves: [...log.moves, { do: "resume", at }] });
    this.#writeAndSync();
  }

  playAgain() {
    this.write();
    this.save = { ...newSave(this.save, now()), round: this.save.round + 1 };
    this.#show(this.save.logs[0]);
    this.#writeAndSync();
  }

  write() {
    this.#fold();
    this.written = keep(this.save);
    return this.written;
  }

  /** @param {number} at */
  #markBreak(at) {
    const last = this.game.moves.at(-1)?.at ?? this.save.opened;
    const marks = breakBefore(last, at, this.stopwatch.read() - this.#logged);
    this.#logged += at - (marks[0]?.at ?? last);
    return marks;
  }

  #writeAndSync() {
    this.written = this.write().then(() => void (this.game.position.over ? syncNow() : syncSoon()));
  }

  #fold() {
    const log = { moves: this.game.moves, elapsed: this.stopwatch.read() };
    this.save = merge(this.save, { ...this.save, logs: [log] });
  }

  /** @param {AbortSignal} signal */
  #listen(signal) {
    this.game.addEventListener("move", () => {
      this.#runClock();
      this.#writeAndSync();
    });
    const pause = () => {
      if (!this.stopwatch.running) return;
      this.stopwatch.run(false);
      this.write();
      sendOnLeaving(this.save);
    };
    const follow = () => (document.hidden ? pause() : this.#takeIn());
    document.addEventListener("visibilitychange", follow, { signal });
    window.addEventListener("pageshow", follow, { signal });
    window.addEventListener("pagehide", pause, { signal });
    onChange((codes) => (codes?.includes(this.save.code) ?? true) && this.#takeIn(), signal);
    const ticker = setInterval(() => this.stopwatch.running && this.write(), WRITE_TIME_EVERY);
    signal.addEventListener("abort", () => {
      clearInterval(ticker);
      pause();
    });
  }

  async #takeIn() {
    const stored = (await roundsOf(this.save.code)).at(-1);
    if (stored && stored.round >= this.save.round) {
      this.#fold();
      const known = new Set(this.save.logs.map((log) => keyOf(log.moves)));
      const sameRound = stored.round === this.save.round;
      this.save = merge(stored, sameRound ? this.save : { ...this.save, ...stored, mode: this.save.mode });
      // Only new moves change what is shown, so a slow clock here cannot take the board from under the player.
      const hasNews = !sameRound || this.save.logs.some((log) => !known.has(keyOf(log.moves)));
      const mine = this.save.logs.find((log) => keyOf(log.moves) === keyOf(this.game.moves));
      if (hasNews || !mine) this.#show(ranked(this.game.board, this.save.logs)[0]);
      else if (mine.elapsed > this.stopwatch.read()) this.stopwatch.set(mine.elapsed);
    }
    this.#runClock();
  }

  /** @param {Log} log */
  #show(log) {
    this.stopwatch.run(!this.#held && !document.hidden && !replay(this.game.board, log.moves).over);
    this.stopwatch.set(log.elapsed);
    this.#logged = Math.max(0, Math.min(log.elapsed, datedTime(log.moves, this.save.opened)));
    this.game.load(log.moves);
  }

  #runClock() {
    this.stopwatch.run(!this.#held && !document.hidden && !this.game.position.over);
  }
}
