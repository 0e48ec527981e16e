// Positions that were fetched ahead, so that the next one needs no wait.

/** @import {Schemas} from "../../api.js" */
import { get } from "../../api.js";
import { recallOwn, rememberOwn } from "../../store/personal.js";

/**
 * @typedef {{game: string, technique: string, level: number}} Topic
 * @typedef {Schemas["PracticePosition"]} Dealt
 */

const BATCH = 3;
const STARTS = 100_000;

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
  async fill(topic) {
    const key = keyOf(topic);
    if (this.#pile(topic).length >= BATCH) return;
    const coming = this.#coming.get(key) ?? this.#fetch(topic).finally(() => this.#coming.delete(key));
    this.#coming.set(key, coming);
    await coming;
  }

  /** Counting on from the last visit meets every position before any comes again. @param {Topic} topic */
  async #fetch(topic) {
    const numbers = () => recallOwn("practice-numbers", /** @type {Record<string, number>} */ ({}));
    const stored = numbers()[keyOf(topic)];
    const number = Number.isInteger(stored) && stored >= 0 ? stored : Math.floor(Math.random() * STARTS);
    const query = { ...topic, level: String(topic.level), number: String(number), count: String(BATCH) };
    const { positions } = await get("practice/", { query });
    rememberOwn("practice-numbers", { ...numbers(), [keyOf(topic)]: number + BATCH });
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
