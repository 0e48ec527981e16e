import assert from "node:assert/strict";
import { test } from "node:test";
import { accepting, BOTTOM, newDevice, place, saveOf, TINY, TOP } from "./device.js";

const states = async (page) => (await page.readEntries("player")).map((entry) => entry.state);
const hints = (count) => Array.from({ length: count }, (_, at) => ({ do: "hint", at }));

async function withBacklog(context, boards, moves = 1) {
  const device = newDevice(context);
  const page = await device.openPage();
  const saves = Array.from({ length: boards }, (_, n) =>
    saveOf(hints(moves), { code: `a${(n % 17) + 2}x1-s${"abcdefghijklmnopq"[n % 17]}`, round: n + 1 }),
  );
  await page.edit(saves.map((save) => page.merging("player", save)));
  return { device, page };
}

test("failures are retried ever more slowly, up to a minute or two, and a success starts afresh", async (context) => {
  context.mock.method(Math, "random", () => 0);
  const { device, page } = await withBacklog(context, 1);
  const nextWait = () => [...device.timers.values()][0].due - device.time;
  device.server = () => 503;
  await page.syncNow();
  const waits = [];
  while (waits.length < 8) await device.wait(waits[waits.push(nextWait()) - 1]);
  assert.deepEqual(waits, [1000, 2000, 4000, 8000, 16_000, 32_000, 60_000, 60_000]);

  device.server = accepting;
  await device.wait(nextWait());
  assert.deepEqual(await states(page), ["synced"]);
  device.server = () => 503;
  await page.syncNow();
  assert.equal(nextWait(), 1000);
});

test("it says offline only when there is no connection", async (context) => {
  const { device, page } = await withBacklog(context, 1);
  const unreachable = () => Promise.reject(new TypeError("No network"));
  for (const [state, server, onLine = true] of [
    ["retrying", () => 500],
    ["saving", (_, { timeOut }) => timeOut()],
    ["retrying", unreachable],
    ["offline", unreachable, false],
    ["saved", accepting],
  ]) {
    device.server = server;
    navigator.onLine = onLine;
    await page.syncNow();
    assert.equal(page.sync.state, state);
  }
});

test("a 413 splits the batch, and refuses only the save that is too large alone", async (context) => {
  const { device, page } = await withBacklog(context, 30);
  await page.keep(saveOf(hints(300)));
  device.server = (upload, { bytes }) => (bytes > 3000 ? 413 : accepting(upload));
  await page.syncNow();
  const entries = await page.readEntries("player");
  assert.deepEqual(
    entries.filter(({ state }) => state !== "synced").map(({ key, state }) => [key[1], state]),
    [[TINY, "refused"]],
  );
  assert.equal(page.sync.refusal, "It is too large.");
});

for (const kilobits of [50, 8]) {
  test(`a backlog of 200 boards and one huge save passes a ${kilobits} kbit/s uplink`, async (context) => {
    const { device, page } = await withBacklog(context, 200, 60);
    await page.keep(saveOf(hints(6000)));
    device.server = (upload, { bytes, limit, timeOut }) => {
      const takes = (bytes * 8) / kilobits;
      device.time += Math.min(takes, limit);
      return takes > limit ? timeOut() : accepting(upload);
    };
    for (let tries = 0; tries < 8 && (tries === 0 || page.sync.state !== "saved"); tries++) await page.syncNow();
    assert.deepEqual(new Set(await states(page)), new Set(["synced"]));
  });
}

test("moves go up once the player rests, and at the latest after two minutes", async (context) => {
  const { device, page } = await withBacklog(context, 0);
  const move = async (count) => {
    await page.keep(saveOf(hints(count)));
    page.syncSoon();
  };
  for (let count = 1; count <= 23; count++) await move(count).then(() => device.wait(5000));
  assert.equal(device.requests.length, 0);
  await device.wait(5000);
  assert.equal(device.requests.length, 1);
  await device.wait(60_000);
  await move(24);
  await device.wait(12_000);
  assert.equal(device.requests.length, 2);
});

test("a log that grew sends its new moves, and all of them if the server has moved on", async (context) => {
  const { device, page } = await withBacklog(context, 0);
  await page.keep(saveOf([place(TOP, 5)]));
  await page.syncNow();
  const whole = saveOf([place(TOP, 5), place(BOTTOM, 6)]);
  await page.keep(whole);
  device.server = (upload) => accepting(upload, upload.saves[0]?.after && { results: [{ status: "stale" }] });
  await page.syncNow();
  assert.deepEqual(
    device.requests.slice(1).map(({ saves }) => saves),
    [[{ after: { change: 1, moves: 1, at: 5 }, save: saveOf([place(BOTTOM, 6)]) }], [whole]],
  );
  assert.deepEqual(await states(page), ["synced"]);
});

test("a move made while a request is out stays in the outbox", async (context) => {
  const { device, page } = await withBacklog(context, 0);
  await page.keep(saveOf(hints(1)));
  device.server = async (upload) => {
    await page.keep(saveOf(hints(2)));
    return accepting(upload);
  };
  await page.syncNow();
  assert.deepEqual(await states(page), ["unsent"]);
});

test("a page that is leaving sends before it waits for anything", async (context) => {
  const { device, page } = await withBacklog(context, 0);
  const sent = page.sendOnLeaving(saveOf(hints(1)));
  assert.deepEqual(device.requests[0].saves, [saveOf(hints(1))]);
  await sent;
});

test("after a restore everything goes up again, whole", async (context) => {
  const { device, page } = await withBacklog(context, 3);
  await page.syncNow();
  device.server = (upload) => accepting(upload, { reset: device.requests.length === 2 });
  await page.syncNow();
  assert.deepEqual(device.requests[2].saves, device.requests[0].saves);
});

test("a move that a running sync has taken along is saved, and one that it missed still waits", async (context) => {
  const { device, page } = await withBacklog(context, 1);
  const running = page.syncNow();
  page.syncSoon();
  await running;
  assert.equal(page.sync.state, "saved");
  assert.equal(device.timers.size, 0);

  device.server = async (upload) => {
    await page.keep(saveOf([place(TOP, 5)]));
    page.syncSoon();
    return accepting(upload);
  };
  await page.syncNow();
  assert.equal(page.sync.state, "saving");
  assert.equal(device.timers.size, 1);
});
