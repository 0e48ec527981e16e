// The level reached in each game and technique. It is kept here first, and follows the player to their other devices.

/** @import {Rung} from "./ladder.js" */
import { orNull, post } from "../api.js";
import { findPlayer, now, playerId } from "../store/account.js";
import { recallOwn, rememberOwn } from "../store/personal.js";
import { rungFrom } from "./ladder.js";

/** @typedef {{game: string, technique: string}} Ladder */

export class Levels {
  /** @type {Record<string, Rung & {at: number}>} In case they cannot be stored. */
  #unstored = {};
  #ladders;
  #count;

  /** @param {Ladder[]} ladders @param {number} count */
  constructor(ladders, count) {
    this.#ladders = ladders;
    this.#count = count;
  }

  /** @param {Ladder} ladder */
  on(ladder) {
    const [stored, own] = [recallOwn(keyOf(ladder), { at: 0 }), this.#unstored[keyOf(ladder)]];
    const latest = own?.at >= (stored.at ?? 0) ? own : stored;
    return { ...rungFrom(latest, this.#count), at: latest.at ?? 0 };
  }

  /** @param {Ladder} ladder @param {Rung} rung */
  reach(ladder, rung) {
    this.#keep(ladder, { ...rung, at: Math.round(now()) });
    this.exchange();
  }

  /** Whatever fails to go up goes with the next. */
  async exchange() {
    if (!(await findPlayer())) return;
    const levels = this.#ladders
      .map((ladder) => ({ ...ladder, ...this.on(ladder) }))
      .filter(({ at, level }) => at || level > 1);
    const reply = await orNull(post("me/practice-levels/", { account: playerId(), levels }));
    for (const { level, run, at, ...ladder } of reply?.levels ?? [])
      if (at >= this.on(ladder).at) this.#keep(ladder, { level, run, at });
  }

  /** @param {Ladder} ladder @param {Rung & {at: number}} reached */
  #keep(ladder, reached) {
    this.#unstored[keyOf(ladder)] = reached;
    rememberOwn(keyOf(ladder), reached);
  }
}

/** Each is a value of its own, so that a guest who signs in replaces only the levels that they played. @param {Ladder} ladder */
function keyOf({ game, technique }) {
  return /** @type {const} */ (`practice-${game}-${technique}`);
}
