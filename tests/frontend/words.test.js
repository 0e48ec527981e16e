import assert from "node:assert/strict";
import { test } from "node:test";
import { formatDay, t, tn } from "../../frontend/static/words.js";

test("a message takes its words, its order and its plural from the page's language", () => {
  const patches = (count) => tn("{count} patch", "{count} patches", count);
  assert.deepEqual([1, 2000].map(patches), ["1 patch", "2,000 patches"]);
  globalThis.document = { documentElement: { lang: "de" } };
  globalThis.tatamiWords = {
    "{a} of {b}": "von {b}: {a}",
    "{count} patch": { one: "ein Feld", other: "{count} Felder" },
  };
  assert.deepEqual([1, 2000].map(patches), ["ein Feld", "2.000 Felder"]);
  assert.equal(t("{a} of {b}", { a: "{b} $&", b: 2 }), "von 2: {b} $&");
  assert.equal(formatDay("2026-03-01", { month: "long" }), "März");
});
