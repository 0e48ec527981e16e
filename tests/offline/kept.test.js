import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { newDevice, STATIC } from "../frontend/device.js";

let tabs = 0;
const openTab = () => import(`${pathToFileURL(`${STATIC}/store/kept.js`)}?${++tabs}`);
const published = (...codes) => codes.map((code) => ({ code, owner: null }));
const answers = (...codes) => codes.map((code) => ({ code, walk: { legs: [] } }));
const BYTES = '{"legs":[]}'.length;

async function codesIn(kept) {
  return (await kept.listKept()).map(({ code }) => code).join(" ");
}

test("the least recently wanted go first, and a pinned chapter stays within a bound of its own", async (context) => {
  newDevice(context);
  const kept = await openTab();
  Object.assign(kept.MOST, { boards: 3, pinnedBytes: 2 * BYTES });
  await kept.pin(["p", "q", "r"], true);
  await kept.want(published("a", "b", "c"));
  assert.equal(await kept.storeWalks(answers("a", "b", "c", "p", "q", "r", "unwanted"), "en"), false);
  assert.deepEqual(await kept.sizeKept(), { bytes: 5 * BYTES, boards: 5 });
  assert.equal(await kept.pin(["a"], true), false);
  await kept.want(published("d", "c"));
  assert.equal(await codesIn(kept), "a c d p q r");
  assert.equal(await kept.readWalk("b"), null);
  kept.MOST.bytes = BYTES;
  await kept.pin(["q", "r"], false);
  assert.equal(await codesIn(kept), "c d p");
  assert.equal(await kept.dropKept(), true);
  assert.deepEqual([await kept.sizeKept(), await kept.readWalk("p")], [{ bytes: 0, boards: 0 }, null]);
});

test("two tabs neither overfill the stock nor get the same board", async (context) => {
  newDevice(context);
  const both = [await openTab(), await openTab()];
  const spare = { kind: "small", difficulty: "easy" };
  await Promise.all(["a", "b", "c"].map((code, index) => both[index % 2].addSpare(code, spare, 2, "player")));
  assert.equal(await both[0].takeSpare("big"), null);
  const taken = await Promise.all([...both, ...both].map((tab) => tab.takeSpare("small")));
  const codes = taken.flatMap((board) => board?.code ?? []);
  assert.deepEqual([codes.length, new Set(codes).size], [2, 2]);
});

test("an account's own boards go when it signs out, and published ones stay", async (context) => {
  newDevice(context);
  const kept = await openTab();
  await kept.pin(["chapter"], true);
  await kept.want([...published("daily"), ...["draft", "chapter"].map((code) => ({ code, owner: "player" }))]);
  await kept.addSpare("spare", { kind: "small", difficulty: "easy" }, 1, "player");
  await kept.storeWalks(answers("daily", "draft", "spare", "chapter"), "en");
  Object.assign(document, { cookie: "" });
  await kept.forgetOthersKept();
  Object.assign(document, { cookie: "tatami_account=player" });
  assert.equal(await codesIn(kept), "chapter daily");
  assert.equal(await kept.readWalk("draft"), null);
});
