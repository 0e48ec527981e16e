import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { accepting, BOTTOM, newDevice, place, saveOf, TINY, TOP } from "./device.js";

const WON = [place(TOP, 5), place(BOTTOM, 6)];
const paused = saveOf([place(TOP, 5), { do: "pause", at: 6 }]);

function knowingPause(folder) {
  const file = `${folder}/game/moves.js`;
  writeFileSync(file, readFileSync(file, "utf8").replace('"resume"', '"resume", "pause"'));
}

test("a new step runs alone on an existing database, and an older page can still use it", async (context) => {
  const device = newDevice(context);
  const page = await device.openPage();
  await page.keep(saveOf(WON));
  const newer = await page.openDatabase([...page.STEPS, (database) => database.createObjectStore("drafts")]);
  assert.deepEqual([...newer.objectStoreNames], ["cursors", "drafts", "saves"]);
  assert.ok(await page.edit([page.merging("player", saveOf([], { round: 2 }))]));
  assert.deepEqual(await page.roundsOf(TINY), [saveOf(WON), saveOf([], { round: 2 })]);
});

test("a synced save that this release cannot read is kept untouched, and read after the upgrade", async (context) => {
  const device = newDevice(context);
  let page = await device.openPage();
  const future = { v: 2, code: TINY, round: 1, turns: "?" };
  const saves = [paused, future].map((save, index) => ({ save, change: index + 1, on_time: false }));
  device.server = (upload) => accepting(upload, { saves });
  await page.syncNow();
  assert.deepEqual(await page.roundsOf(TINY), []);
  await page.keep(saveOf([place(TOP, 5)]));

  page = await device.openPage(knowingPause);
  await page.allResults();
  assert.deepEqual(
    (await page.readEntries("player")).map(({ save }) => save),
    [paused, future],
  );
});

test("what a newer tab stored is not overwritten by a move in an older one", async (context) => {
  const device = newDevice(context);
  await (await device.openPage(knowingPause)).keep(paused);
  await (await device.openPage()).keep(saveOf([place(BOTTOM, 7)]));
  const [save] = await (await device.openPage(knowingPause)).roundsOf(TINY);
  assert.deepEqual(
    save.logs.map((log) => log.moves),
    [paused.logs[0].moves, [place(BOTTOM, 7)]],
  );
});

for (const [account, state] of [
  ["", "unsent"],
  ["player", "unsent"],
  ["player", "sent"],
]) {
  test(`what the first release writes for ${account || "a guest"} as ${state} is counted, before the upgrade or after`, async (context) => {
    const device = newDevice(context, { account });
    const solvedOnOpening = async () =>
      (await (await device.openPage()).allResults()).map(({ solve }) => Boolean(solve));
    const key = [account || "guest", TINY, 1, 1];
    await device.openPage();
    await device.putEntry({ key, state, save: saveOf([place(TOP, 5)]) });
    assert.deepEqual(await solvedOnOpening(), [false]);
    await device.putEntry({ key, state, save: saveOf(WON) });
    assert.deepEqual(await solvedOnOpening(), [true]);
  });
}

test("a save that the first release let in, and the server refused, opens and is sent", async (context) => {
  const device = newDevice(context);
  await device.openPage();
  const loose = saveOf([{ ...place(TOP, 5), remove: [], note: "mine" }]);
  await device.putEntry({ key: ["player", TINY, 1, 1], state: "refused", save: loose });
  const page = await device.openPage();
  device.server = (upload) =>
    accepting(upload, { saves: [{ save: saveOf(WON, { round: 2, date: "2026-02-31" }), change: 2 }] });
  await page.syncNow();
  assert.deepEqual(device.requests[0].saves, [saveOf([place(TOP, 5)])]);
  assert.deepEqual(await page.roundsOf(TINY), [saveOf([place(TOP, 5)]), saveOf(WON, { round: 2 })]);
});

test("results are stored with their saves, and listeners hear which boards changed", async (context) => {
  const device = newDevice(context);
  const page = await device.openPage();
  const heard = [];
  page.onChange((codes) => heard.push(codes));
  const daily = saveOf(WON, { mode: "daily", date: "2026-06-10" });
  device.server = (upload) => accepting(upload, { saves: [{ save: daily, change: 1, on_time: true }] });
  await page.syncNow();
  assert.deepEqual(heard, [[TINY]]);
  await page.transact("readwrite", ({ saves }) => saves.clear()); // So that a replay would find nothing.
  const { days } = await (await device.openPage()).dailyRecord("patches");
  assert.deepEqual(days.get("2026-06-10").solve, { finished: 6, elapsed: 9, hints: 0, revealed: false, onTime: true });
});
