// Following a race: one small document, asked for about once a second, and the server's clock that comes with it.

import { asApiError, get, orNull, post } from "../api.js";
import { ServerClock } from "./server-clock.js";

/**
 * @typedef {import("../api.js").Schemas["Race"]} Race
 * @typedef {import("../api.js").ApiError} ApiError
 */

const EVERY = { shown: 1000, hidden: 3000, over: 2000, refused: 15_000 };
const PATIENCE_SECONDS = 6;
const HERE_EVERY = 10_000;

/** Sends "change" after each poll, whether or not it was answered. */
export class RacePoll extends EventTarget {
  /** @type {Race | null} The latest that the server has said. */
  race = null;
  /** @type {ApiError | null} Why the last poll failed. */
  failure = null;
  /** Polls that have failed in a row. */
  failures = 0;
  clock = new ServerClock();
  #timer = 0;
  #turn = 0;

  /** @param {string} code */
  constructor(code) {
    super();
    this.code = code;
  }

  start() {
    onWaking(() => this.refresh());
    return this.refresh();
  }

  /** Poll now. A poll that hangs on a dead link is not waited for, and its failure is no news. */
  async refresh(isRoutine = false) {
    clearTimeout(this.#timer);
    const [turn, asked] = [++this.#turn, performance.now()];
    try {
      const query = isRoutine && this.race ? { seen: String(this.race.revision) } : undefined;
      const race = await get("races/{code}/", { parts: { code: this.code }, query, seconds: PATIENCE_SECONDS });
      this.clock.learn(race.now, asked, performance.now());
      this.accept(race);
    } catch (error) {
      if (turn !== this.#turn) return;
      this.failure = asApiError(error);
      this.failures++;
      this.dispatchEvent(new Event("change"));
    }
    if (turn !== this.#turn || this.failure?.status === 404) return;
    this.#timer = window.setTimeout(
      () => this.refresh(true),
      Math.max(100, asked + this.#interval() - performance.now()),
    );
  }

  /** Take a document that came by any route. Replies can overtake each other. @param {Race} race */
  accept(race) {
    const known = this.race;
    if (!known || (race.revision - known.revision || race.now - known.now) >= 0) this.race = race;
    this.failure = null;
    this.failures = 0;
    this.dispatchEvent(new Event("change"));
  }

  /** The race's state. The count-in ends by the clock, so that nobody waits for their next poll. */
  get state() {
    return this.race?.state === "starting" && !this.untilStart() ? "running" : this.race?.state;
  }

  /** The figure of the count-in. Its first second is for every device to hear of the start. */
  countIn() {
    return Math.min(3, Math.ceil(this.untilStart() / 1000));
  }

  untilStart() {
    return Math.max(0, (this.race?.starts ?? Infinity) - this.clock.now());
  }

  timeLeft() {
    const { starts, deadline } = this.race ?? {};
    return starts && deadline ? Math.max(0, deadline - Math.max(starts, this.clock.now())) : 0;
  }

  #interval() {
    if (this.failure?.status === 429) return EVERY.refused;
    if (document.hidden) return EVERY.hidden;
    return this.race?.state === "over" ? EVERY.over : EVERY.shown;
  }
}

/** Keep telling the server that the host is here, so that nobody takes over. @param {string} code @param {() => boolean} isHost */
export function stayPresent(code, isHost) {
  const say = () => isHost() && orNull(post("races/{code}/here/", {}, { parts: { code } }));
  setInterval(say, HERE_EVERY);
  onWaking(say);
}

/** @param {() => unknown} act */
function onWaking(act) {
  document.addEventListener("visibilitychange", () => document.hidden || act());
  window.addEventListener("online", act);
  window.addEventListener("pageshow", (event) => event.persisted && act());
}
