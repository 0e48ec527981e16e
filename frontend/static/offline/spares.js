// The stock of Unlimited boards that New game falls back on.

/** @import {Result} from "../store/results.js" */
import { orNull, post } from "../api.js";
import { keptRating } from "../stats/rating.js";
import { space } from "../store/account.js";
import { addSpare, listKept } from "../store/kept.js";
import { recallOwn } from "../store/personal.js";

/** @typedef {{game: string, width: number, height: number, difficulty: string | null}} Wish */

/** How many boards are kept of the latest kind, and of those before it. */
const STOCK = [5, 2, 2];
/** For a giant. */
const FEW = 2;
const GIANT_CELLS = 600;
/** What Unlimited opens with. */
const FIRST_CHOICE = { game: "patches", size: "7x7", difficulty: "medium" };

/** @param {Wish} wish */
export function kindOf({ game, width, height, difficulty }) {
  return `${game} ${width}x${height} ${difficulty}`;
}

/** What to have in stock, by kind, for a player who has tried Unlimited. @param {Result[]} results */
export function stockFor(results) {
  const dealt = results.filter(({ mode, difficulty }) => mode === "unlimited" && difficulty);
  if (!dealt.length) return new Map();
  const { game, size, difficulty } = { ...FIRST_CHOICE, ...recallOwn("unlimited", {}) };
  const [width, height] = size.split("x").map(Number);
  const chosen = difficulty === "for-me" ? (keptRating(game).for_me ?? []) : [{ width, height, difficulty }];
  /** @type {Wish[]} */
  const latest = [...chosen.map((kind) => ({ game, ...kind })), ...dealt.sort((a, b) => b.opened - a.opened)];
  const wishes = [...new Map(latest.map((wish) => [kindOf(wish), wish])).values()].slice(0, STOCK.length);
  return new Map(
    wishes.map(({ game, width, height, difficulty }, place) => {
      const most = width * height < GIANT_CELLS ? STOCK[place] : FEW;
      return [kindOf(wishes[place]), { wish: { game, width, height, difficulty }, most }];
    }),
  );
}

/** One board at a time. A refusal leaves that kind for the next run. @param {ReturnType<typeof stockFor>} stock */
export async function refillSpares(stock) {
  for (const [kind, { wish, most }] of stock) {
    const count = async () => (await listKept()).filter(({ spare }) => spare?.kind === kind).length;
    for (let tries = 0; tries < most && (await count()) < most; tries++) {
      const board = (await orNull(post("spares/", wish)))?.board;
      if (!board) break;
      await addSpare(board.code, { kind, difficulty: board.difficulty, title: board.title }, most, space());
    }
  }
}
