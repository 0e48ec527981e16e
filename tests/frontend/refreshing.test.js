import assert from "node:assert/strict";
import { test } from "node:test";
import { keepLoading, turns } from "../../frontend/static/pages/parts/refreshing.js";

test("replies that take longer than the wait between polls are still shown", async ({ mock }) => {
  Object.assign(globalThis, { document: new EventTarget(), window: new EventTarget() });
  const ticks = mock.method(globalThis, "setInterval", () => 0).mock;
  const [begin, replies, shown] = [turns(), [], []];
  keepLoading(async () => {
    const isLatest = begin();
    const reply = await new Promise((resolve) => replies.push(resolve));
    if (isLatest()) shown.push(reply);
  });
  const [tick] = ticks.calls[0].arguments;
  for (const reply of ["first", "second"]) {
    tick();
    tick();
    replies.shift()(reply);
    await new Promise(setImmediate);
  }
  assert.deepEqual(shown, ["first", "second"]);
});
