// Positions that were fetched ahead, so that the next one needs no wait.

/** @import {Schemas} from "../api.js" */
import { get } from "../api.js";
import { recallOwn, rememberOwn } from "../store/personal.js";

/**
 * @typedef {{game: string, technique: string, level: number}} Topic
 * @typedef {Schemas["PracticePosition"]} Dealt
 */

const BATCH = 3;
const STARTS = 1_000_000_000;

export class Stock {
  /** @type {Map<string, Dealt[]>} */
  #piles = new Map();
  /** @type {Map<string, Promise<void>>} */
  #coming = new Map();

  /** One of that level, or else of a level next to it, which is better than a wait. @param {Topic} topic */
  take(topic) {
    const piles = [0, -1, 1].map((by) => this.#pile({ ...topic, level: topic.level + by }));
    return piles.find((pile) => pile.length)?.shift();
  }

  /** Fetch more, unless enough are here or on their way. @param {Topic} topic */
  async fill(topic, count = BATCH) {
    const key = keyOf(topic);
    if (this.#pile(topic).length >= BATCH) return;
    const coming = this.#coming.get(key) ?? this.#fetch(topic, count).finally(() => this.#coming.delete(key));
    this.#coming.set(key, coming);
    await coming;
  }

  /** @param {Topic} topic @param {number} count */
  async #fetch(topic, count) {
    // Numbers in a row never give the same position, so each visit goes on from the last.
    const number =
      recallOwn("practice-numbers", /** @type {Record<string, number>} */ ({}))[keyOf(topic)] ??
      Math.floor(Math.random() * STARTS);
    const query = { ...topic, level: String(topic.level), number: String(number), count: String(count) };
    const { positions } = await get("practice/", { query });
    rememberOwn("practice-numbers", { ...recallOwn("practice-numbers", {}), [keyOf(topic)]: number + count });
    this.#pile(topic).push(...positions);
  }

  /** @param {Topic} topic */
  #pile(topic) {
    const pile = this.#piles.get(keyOf(topic)) ?? [];
    this.#piles.set(keyOf(topic), pile);
    return pile;
  }
}

/** @param {Topic} topic */
function keyOf({ game, technique, level }) {
  return `${game} ${technique} ${level}`;
}
