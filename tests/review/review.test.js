import assert from "node:assert/strict";
import { test } from "node:test";
import { rungAfter, rungFrom } from "../../frontend/static/practice/ladder.js";
import { figureOf, weakest } from "../../frontend/static/practice/technique-figures.js";

const solves = (seconds, kind = "6x6") => seconds.map((s) => ({ kind, times: { only_reach: [s * 1000, s * 1000] } }));
const trend = (all) => figureOf(all, "only_reach").trend;

test("a figure needs five patches from three solves", () => {
  assert.equal(figureOf(solves([4, 6]), "only_reach").time, null);
  assert.equal(figureOf([{ kind: "", times: { only_reach: Array(20).fill(5) } }], "only_reach").time, null);
  assert.deepEqual(figureOf(solves([4, 600, 6]), "only_reach"), { count: 6, time: 6000, trend: null });
});

test("a steady change is a trend, and a short or tiny one is not", () => {
  const falling = [20, 18, 19, 15, 13, 12, 10, 9];
  assert.equal(trend(solves(falling)), "quicker");
  assert.equal(trend(solves(falling.toReversed())), "slower");
  assert.equal(trend(solves([20, 15, 10, 5])), null);
  assert.equal(trend(solves([10.7, 10.6, 10.5, 10.4, 10.3, 10.2, 10.1, 10])), "unclear");
});

test("moving on to bigger boards is not slowing down", () => {
  assert.equal(trend([...solves([5, 6, 4, 5, 6, 5]), ...solves([15, 14, 16, 15, 14, 15], "14x14")]), "unclear");
});

test("noise alone is seldom called a trend", () => {
  let seed = 1;
  const random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  const players = Array.from({ length: 500 }, () => solves(Array.from({ length: 30 }, () => 2 + 20 * random())));
  assert.ok(players.filter((player) => trend(player) !== "unclear").length < 20);
});

test("the weakest technique is the slowest for its difficulty, and a newcomer gets an easy one", () => {
  const times = { only_fit: [9000, 9000], look_ahead: [20_000, 20_000] };
  assert.equal(weakest(Array(3).fill({ kind: "", times })), "only_fit");
  assert.equal(weakest([]), "only_fit");
  assert.equal(weakest(solves([5])), "only_reach");
});

test("three finds in a row climb a level, and two slips in a row drop one", () => {
  const after = (level, marks) =>
    [...marks].reduce((rung, mark) => rungAfter(rung, mark === "+", 5), { level, run: 0 }).level;
  assert.equal(after(1, "+++"), 2);
  assert.equal(after(2, "++-++-"), 2);
  assert.equal(after(3, "--"), 2);
  assert.equal(after(1, "----"), 1);
  assert.equal(after(5, "+++++++"), 5);
});

test("a damaged level starts from the bottom", () => {
  for (const stored of [null, "x", { level: 9, run: 0 }, { level: 2 }])
    assert.deepEqual(rungFrom(stored, 5), { level: 1, run: 0 });
});
