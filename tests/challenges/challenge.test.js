import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { cleanNickname, compare, readChallenge, writeChallenge } from "../../frontend/static/challenges/challenge.js";
import { countChecks } from "../../frontend/static/game/aids.js";
import { paceOf } from "../../frontend/static/game/pace.js";

const CASES = JSON.parse(readFileSync(new URL("../vectors/challenges.json", import.meta.url), "utf8"));
const read = (link) => readChallenge(new URL(link, "https://site.example/"));

test("links read as they always have", () => {
  for (const { link, holds } of CASES) assert.deepEqual(read(link) && Object.values(read(link)), holds, link);
  for (const { link } of CASES.slice(0, 3)) assert.equal(writeChallenge(read(link)), link);
});

test("a link cut anywhere never gives another time or half a name", () => {
  const whole = { seconds: 148, hints: 12, checks: 10, nickname: "*狐* #1 & 👨‍👩‍👧", id: "k3f9" };
  const link = writeChallenge(whole);
  assert.deepEqual(read(link), whole);
  for (let length = 0; length < link.length; length++) {
    const cut = read(link.slice(0, length));
    if (!cut) continue;
    assert.deepEqual([cut.seconds, cut.hints, cut.checks], [148, 12, 10]);
    assert.ok(["", whole.nickname].includes(cut.nickname));
  }
});

test("taking away what a Check found is no second Check, as in a group", () => {
  const [asking, removing] = [{ do: "check" }, { do: "check", remove: [[0, 0, 1, 2]] }];
  const logs = [[], [asking, removing], [removing], [asking, removing, asking]];
  assert.deepEqual(logs.map(countChecks), [0, 1, 1, 2]);
});

test("a nickname is short, on one line, and cannot turn its sentence round", () => {
  assert.equal(cleanNickname(" Sea\n\u202eotter\u0000 "), "Sea otter");
  assert.equal(cleanNickname("🦦".repeat(30)), "🦦".repeat(24));
});

test("no hint or Check comes first, and then the time", () => {
  const result = (seconds, hints = 0, checks = 0) => ({ seconds, hints, checks });
  assert.deepEqual(compare(result(40), result(48)), { winner: "me", by: "time" });
  assert.deepEqual(compare(result(40, 0, 1), result(48)), { winner: "them", by: "aids" });
  assert.deepEqual(compare(result(48), result(48, 1)), { winner: "me", by: "aids" });
  assert.deepEqual(compare(result(50, 1), result(48, 5)), { winner: "them", by: "time" });
  assert.equal(compare(result(48), result(48)).winner, null);
});

test("the pace shows long thinks and hints, in ten squares at most", () => {
  const place = (second) => ({ do: "place", at: second * 1000, add: [[0, 0, 1, 1]] });
  const moves = [place(2), place(4), place(20), { do: "hint", at: 21_000 }, place(22), place(30)];
  assert.equal(paceOf({ moves, elapsed: 30_000 }), "🟩🟩🟧💡🟨");
  const steady = Array.from({ length: 95 }, (_, n) => place(n + 1));
  assert.equal(paceOf({ moves: steady, elapsed: 95_000 }), "🟩".repeat(10));
});

test("the pace takes no break for a long think", () => {
  const place = (second) => ({ do: "place", at: second * 1000, add: [[0, 0, 1, 1]] });
  const moves = [place(2), place(4), { do: "resume", at: 600_000 }, place(602), place(622)];
  assert.equal(paceOf({ moves, elapsed: 26_000 }), "🟩🟩🟩🟧");
});
