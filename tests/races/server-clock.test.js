import assert from "node:assert/strict";
import { test } from "node:test";
import { ServerClock } from "../../frontend/static/races/server-clock.js";

test("a slow reply does not set the clock back", () => {
  const clock = new ServerClock();
  clock.learn(50_000, 0, 20);
  clock.learn(51_000, 1000, 5000);
  assert.equal(clock.now(5020), 55_000);
});

test("a count that stood still in sleep catches up", () => {
  const clock = new ServerClock();
  clock.learn(50_000, 0, 20);
  clock.learn(900_000, 1000, 1020);
  assert.equal(clock.now(1020), 900_000);
});

test("a clock that is proved fast goes back", () => {
  const clock = new ServerClock();
  clock.learn(50_000, 0, 20);
  clock.learn(51_000, 9000, 9020);
  assert.equal(clock.now(9020), 51_000);
});
