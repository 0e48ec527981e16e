import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { candidatesOf, coverCounts } from "../../frontend/static/game/candidates.js";
import { isSave } from "../../frontend/static/game/checks.js";
import { decode, encode } from "../../frontend/static/game/code.js";
import { coloursOf } from "../../frontend/static/game/colours.js";
import { marking, placing, strokeOwner } from "../../frontend/static/game/effects.js";
import { replay } from "../../frontend/static/game/moves.js";
import { parOf } from "../../frontend/static/game/par.js";
import { resultOf, timeThatCounts } from "../../frontend/static/game/results.js";
import { brokenRule, isSolution } from "../../frontend/static/game/rules.js";
import { contains, keyOf, merge, ranked } from "../../frontend/static/game/saves.js";
import { closeOf, countStreak, isMilestone } from "../../frontend/static/game/streaks.js";

// A zone with daylight saving, so that any use of local time would show.
process.env.TZ = "America/New_York";

const vectors = (name) => JSON.parse(readFileSync(new URL(`../vectors/${name}.json`, import.meta.url)));
const sorted = (patches) => [...patches].sort();
const [TOP, BOTTOM] = [
  [0, 0, 1, 3],
  [1, 0, 1, 3],
];
const saveOf = (moves, fields) => ({ ...vectors("merges")[0].one, logs: [{ moves, elapsed: 9 }], ...fields });
const win = (at) => [{ do: "place", at, add: [TOP, BOTTOM] }];

test("codes", () => {
  for (const { code, board } of vectors("codes").boards) {
    assert.deepEqual(decode(code), board);
    assert.equal(encode(board), code);
  }
  for (const code of vectors("codes").refused) assert.throws(() => decode(code), Error, code);
});

test("rules and candidates", () => {
  const { patches, covers, candidates } = vectors("rules");
  for (const { name, code, patch, rule } of patches) assert.equal(brokenRule(decode(code), patch), rule, name);
  for (const { name, code, patches, solves } of covers) assert.equal(isSolution(decode(code), patches), solves, name);
  for (const item of candidates) assert.deepEqual(candidatesOf(decode(item.code)).map(sorted), item.candidates);
});

test("shading counts the candidates that stay clear of patches", () => {
  const board = decode("a2x2-2b2");
  assert.deepEqual(coverCounts(board, candidatesOf(board), []), [2, 2, 2, 2]);
  assert.deepEqual(coverCounts(board, candidatesOf(board), [[0, 0, 1, 2]]), [0, 0, 1, 1]);
});

test("a board too open to list candidates for still gets colours", () => {
  const board = { width: 64, height: 64, clues: [{ row: 32, col: 32, shape: "freeform", area: null }] };
  assert.equal(candidatesOf(board), null);
  assert.deepEqual(coloursOf(board), [0]);
});

test("replay", () => {
  for (const { name, code, moves, ...expected } of vectors("moves")) {
    const { patches, solved, hints, revealedAt } = replay(decode(code), moves);
    assert.deepEqual({ patches: sorted(patches), solved, hints, revealed_at: revealedAt }, expected, name);
  }
});

test("marks grow, and become a numbered clue's patch", () => {
  const board = decode("a3x2-wd3");
  const work = { patches: [], marks: [[1, 1, 1]] };
  assert.deepEqual(marking(board, { patches: [], marks: [] }, 1, [1, 1, 1, 2]), { mark: [[1, 1, 1]] });
  assert.equal(strokeOwner(board, work, [1, 1], [1, 0]), 1);
  assert.deepEqual(marking(board, work, 1, [1, 0, 1, 2]), placing(board, work, BOTTOM));
  assert.equal(marking(board, work, 0, TOP).add, undefined);
  assert.equal(strokeOwner(board, work, [0, 0], [1, 2]), "several_clues");
});

test("merges", () => {
  for (const { name, one, other, merged } of vectors("merges")) {
    assert.deepEqual(merge(one, other), merged, name);
    assert.deepEqual(merge(other, one), merged, name);
    assert.ok(contains(merged, one) && contains(merged, other), name);
  }
});

test("merging is commutative, associative and idempotent, and keeps every move", () => {
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const random = () =>
    saveOf([], {
      logs: [{ moves: Array.from({ length: below(4) }, () => ({ do: "hint", at: 9 + below(2) })), elapsed: below(5) }],
    });
  for (let round = 0; round < 2000; round++) {
    const [a, b, c] = [merge(random(), random()), random(), random()];
    const all = merge(merge(a, b), c);
    assert.deepEqual(merge(a, b), merge(b, a));
    assert.deepEqual(merge(a, merge(b, c)), all);
    assert.deepEqual(merge(all, a), all);
    for (const log of [a, b, c].flatMap((save) => save.logs)) {
      assert.ok(all.logs.some((kept) => keyOf(kept.moves.slice(0, log.moves.length)) === keyOf(log.moves)));
    }
  }
});

test("a solved log is shown before a later one", () => {
  const logs = [[{ do: "hint", at: 5 }], [{ do: "hint", at: 9 }], win(1)].map((moves) => ({ moves, elapsed: 0 }));
  assert.deepEqual(ranked(decode("a3x2-wd3"), logs), [...logs].reverse());
});

test("a damaged save is told from a whole one", () => {
  assert.ok(isSave(saveOf(win(1))));
  const faults = [{ v: 2 }, { code: "x" }, { round: 0 }, { logs: [] }, { logs: [{}] }, { date: "2026-02-31" }];
  for (const fault of faults) assert.ok(!isSave(saveOf(win(1), fault)), JSON.stringify(fault));
  assert.ok(!isSave(saveOf([{ do: "place", at: 1, add: [[0, 0, 9, 9]] }])));
  assert.ok(!isSave(null));
});

test("a solve after Show solution earns no streak day, and one before it keeps its day", () => {
  const noon = Date.parse("2026-06-10T12:00Z");
  const round = (number, moves) => saveOf(moves, { round: number, date: "2026-06-10", opened: noon });
  const reveal = (at) => [{ do: "reveal", at, add: [TOP, BOTTOM] }];
  assert.equal(resultOf([round(1, reveal(noon)), round(2, win(noon + 1))]).solve.onTime, false);
  assert.equal(resultOf([round(1, win(noon)), round(2, reveal(noon + 1))]).solve.onTime, true);
});

test("the browser takes the saves that the server takes", () => {
  for (const { name, save, valid } of vectors("saves")) assert.equal(isSave(save), valid, name);
});

test("the browser credits the solve that the server credits", () => {
  for (const { name, rounds, solve: expected } of vectors("solves")) {
    const { onTime, ...solve } = resultOf(rounds).solve ?? {};
    assert.deepEqual(onTime === undefined ? null : { ...solve, on_time: onTime }, expected, name);
  }
});

test("a time counts if a hand could reach it and the solution was not shown", () => {
  for (const { name, code, elapsed, revealed, counts } of vectors("times")) {
    const { width, height } = decode(code);
    assert.equal(timeThatCounts({ code, width, height, solve: { elapsed, revealed } }), counts ? elapsed : null, name);
  }
});

test("par grows with the patches and the reasoning, until the players' median replaces it", () => {
  const [two, four] = [decode("a3x2-wd3"), decode("a4x3-s4bt3bxaw3c")];
  assert.equal(parOf(two, { difficulty: "medium" }), 20);
  assert.equal(parOf(four, { difficulty: "medium" }), 30);
  assert.equal(parOf(four, { difficulty: "expert" }), 60);
  assert.equal(parOf(four, { difficulty: "expert", par: 34 }), 34);
  assert.equal(parOf(four, { difficulty: null }), null);
});

test("milestones", () => {
  const marked = Array.from({ length: 401 }, (_, days) => days).filter(isMilestone);
  assert.deepEqual(marked, [3, 7, 14, 30, 50, 100, 200, 300, 365, 400]);
});

test("streaks", () => {
  const { streaks, on_time: timings } = vectors("streaks");
  for (const { name, solved, credited, forgiven, today, streak } of streaks) {
    assert.deepEqual(countStreak(solved, credited, forgiven, today), streak, name);
  }
  for (const { name, day, finished, on_time: expected } of timings) {
    assert.equal(Date.parse(`${finished}Z`) < closeOf(day), expected, name);
  }
});
