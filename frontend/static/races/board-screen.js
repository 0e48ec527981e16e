// The board in play, under its strip. Only the server's reply moves a player on to the next.

/** @import {Schemas} from "../api.js" */
/** @import {Message} from "../table/message.js" */
/** @import {Race, RacePoll} from "./poll.js" */
/** @import {OwnSeat} from "./seat.js" */
/** @import {Dealt} from "./work.js" */
import { asApiError, get, orNull, post } from "../api.js";
import { inputInUse } from "../board/input.js";
import { byId, onPress, partsOf } from "../dom.js";
import { decode, isShikaku } from "../game/code.js";
import { Game } from "../game/game.js";
import { setText } from "../pages/parts/redraw.js";
import { keepForReview } from "../review/timed.js";
import { now } from "../store/account.js";
import { describeKeys } from "../table/keys.js";
import { Table } from "../table/table.js";
import { wait } from "../wait.js";
import { t, tn } from "../words.js";
import { askFirst, showTimeLeft } from "./controls.js";
import { drawLanes, leadersOf } from "./lanes.js";
import { namePlace, runnersOf } from "./words.js";
import { recallWork, rememberWork } from "./work.js";

/** @typedef {Dealt & {table: Table, mounted: AbortController, lanes: number, isAnswering: boolean}} InPlay */

const LANES = { least: 2, most: 4 };
const PROGRESS_EVERY = 2000;

export class Playing {
  root = byId("table");
  parts = partsOf(this.root);
  /** @type {Schemas["RaceTurn"] | null} The latest that the server has dealt. */
  #turn = null;
  /** @type {InPlay | null} */
  #inPlay = null;
  #isFetching = false;

  /** @param {RacePoll} poll @param {OwnSeat} own @param {() => void} onTurn */
  constructor(poll, own, onTurn) {
    this.poll = poll;
    this.own = own;
    this.onTurn = onTurn;
    const cost = t("The boards that you have solved still count, and you can come back while it runs.");
    onPress(this.parts.leave, () =>
      askFirst({ title: t("Leave this race?"), cost, verb: t("Leave") }, () => own.leave()),
    );
  }

  hasBoard() {
    return Boolean(this.#turn?.board);
  }

  hasFinished() {
    const solved = Math.max(this.own.row?.solved ?? 0, this.#turn?.times_ms.length ?? 0);
    return solved === this.poll.race?.board_count;
  }

  /** Fetch the board if there is none, or if the standings show it solved: in another tab, or by an answer whose reply was lost. */
  async follow() {
    const { poll } = this;
    if (this.#isFetching || (this.#turn?.number ?? 0) > (this.own.row?.solved ?? 0)) return;
    this.#isFetching = true;
    try {
      this.#take(await get("races/{code}/board/", { parts: { code: poll.code }, seconds: 5 }));
    } catch (error) {
      // The next poll tries again. A clock that was a hair early need not wait for it.
      if (asApiError(error).code === "not_started") setTimeout(this.onTurn, 200);
    } finally {
      this.#isFetching = false;
    }
  }

  /** @param {Race} race */
  draw(race) {
    const { number = 0, board, times_ms = [] } = this.#turn ?? {};
    if (board && this.#inPlay?.number !== number) this.#mount(race, { number, board }, times_ms);
    const { row, seat } = this.own;
    const unplaced = race.players[0]?.solved
      ? tn("{solved} of {count} board", "{solved} of {count} boards", race.board_count, { solved: 0 })
      : t("Nobody has solved one yet");
    const place = row?.solved ? namePlace(row.rank, race.players.length) : unplaced;
    setText(this.parts.place, [t("Race"), this.poll.failures > 1 ? t("Reconnecting…") : place].join(" · "));
    const runners = leadersOf(runnersOf(race, seat?.id), this.#inPlay?.lanes ?? LANES.most);
    drawLanes(this.parts.strip, runners, race.board_count);
  }

  tick() {
    if (!this.#inPlay) return;
    const { table, isAnswering } = this.#inPlay;
    const left = this.poll.timeLeft();
    if (showTimeLeft(this.parts["time-left"], left)) table.speak(t("Under ten seconds left."));
    if (left || isAnswering || table.state.locked) return;
    table.lock();
    table.showPrompt();
  }

  leave() {
    this.#inPlay?.mounted.abort();
    this.#inPlay = null;
  }

  /** @param {Schemas["RaceTurn"]} turn */
  #take(turn) {
    if (turn.number <= (this.#turn?.number ?? 0)) return;
    this.#turn = turn;
    this.onTurn();
    if (!turn.board || turn.number > (this.own.row?.solved ?? 0) + 1) this.poll.refresh();
  }

  /** @param {Race} race @param {Dealt} dealt @param {number[]} times Of the boards before it. */
  #mount(race, dealt, times) {
    this.leave();
    const { code, clock } = this.poll;
    const mounted = new AbortController();
    const { signal } = mounted;
    // The strip keeps its height for this board, whoever arrives.
    const lanes = Math.min(Math.max(race.players.length, LANES.least), LANES.most);
    this.root.style.setProperty("--lanes", String(lanes));
    const game = new Game(decode(dealt.board.code), now);
    game.load(recallWork(code, dealt) ?? []);
    const table = new Table(this.root, game, { prompt: (table) => this.#prompt(table), signal });
    const inPlay = { ...dealt, table, mounted, lanes, isAnswering: false };
    this.#inPlay = inPlay;
    const title = t("Board {number} of {boards}", { number: dealt.number, boards: race.board_count });
    this.parts.title.textContent = title;
    table.view.arrive();
    table.focus();
    table.speak(title);

    const dealtAt = times.reduce((sum, time) => sum + time, race.starts ?? 0);
    const spent = () => Math.max(0, Math.round(clock.now() - dealtAt));
    game.addEventListener("move", () => rememberWork(code, dealt, game.moves, spent()));
    keepForReview(game, { kind: "race", id: code, number: dealt.number }, signal);
    game.addEventListener("change", () => this.#answer(inPlay));
    const followOtherTab = () => {
      const moves = recallWork(code, dealt);
      if (moves && moves.length > game.moves.length) game.load(moves);
    };
    window.addEventListener("storage", followOtherTab, { signal });
    this.#sayProgress(inPlay);
    this.#answer(inPlay);
  }

  /** For the lanes. @param {InPlay} inPlay */
  async #sayProgress({ number, table, mounted }) {
    for (let said = 0; !mounted.signal.aborted; await wait(PROGRESS_EVERY)) {
      const placed = table.game.position.patches.length;
      if (placed === said || table.game.position.solved) continue;
      const sending = post("races/{code}/progress/", { number, placed }, { parts: this.own.parts, seconds: 5 });
      if (await orNull(sending.then(() => true))) said = placed;
    }
  }

  /** @param {Table} table @returns {Message} */
  #prompt({ game, view }) {
    if (game.position.solved) return { tone: "note", text: t("Sending your answer…") };
    if (!this.poll.timeLeft()) return { tone: "note", title: t("Time is up."), text: "" };
    if (inputInUse() === "keys" && view.grid.contains(document.activeElement))
      return { tone: "plain", text: describeKeys() };
    if (isShikaku(game.board))
      return { tone: "plain", text: t("Drag a rectangle around each number, with that many cells.") };
    return { tone: "plain", text: t("Drag around each clue, to match its shape and its number.") };
  }

  /** Repeating an answer is safe, so it is sent until the server replies or the board is taken down. @param {InPlay} inPlay */
  async #answer(inPlay) {
    const { number, table, mounted } = inPlay;
    if (!table.game.position.solved || inPlay.isAnswering) return;
    inPlay.isAnswering = true;
    table.view.ripple();
    const body = { number, patches: table.game.position.patches };
    for (let attempt = 0; !mounted.signal.aborted; attempt++) {
      try {
        const options = { parts: { code: this.poll.code }, seconds: Math.min(3 + 2 * attempt, 10) };
        return this.#take(await post("races/{code}/answers/", body, options));
      } catch (error) {
        const { status, message } = asApiError(error);
        if (status && status !== 429 && status < 500)
          return table.showMessage({ tone: "mistake", title: t("Your answer did not count."), text: message });
        if (attempt === 1)
          table.showMessage({ tone: "note", title: t("Your answer is not confirmed yet."), text: t("Trying again.") });
        await wait(Math.min(1000, 150 * attempt));
      }
    }
  }
}
