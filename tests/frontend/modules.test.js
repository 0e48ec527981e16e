import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { STATIC } from "./device.js";

const { imports: built, sources, lateImports } = JSON.parse(readFileSync(`${STATIC}/../built/manifest.json`));
const SHARED = ["board", "game", "pages", "store", "table"];
/** All that may be imported from outside a feature's folder. */
const EXPORTED =
  `challenges/cover.js challenges/win-button.js classes/hand-in.js create/own-boards.js create/own-sync.js
  create/own-transfer.js create/own-updates.js dailies/calendar.js dailies/switch.js dailies/today.js groups/cards.js
  groups/daily.js groups/memory.js groups/own-day.js offline/fetch-ahead.js
  offline/setting.js offline/spares.js offline/walks.js offline/worker.js players/guest-question.js
  players/summary.js players/win-line.js practice/technique-list.js
  races/code-form.js races/new-race-dialog.js races/open-races.js races/own-results.js races/work.js
  reminders/dialog.js reminders/subscription.js reminders/win-offer.js streaks/brought.js
  dashboard/first-plays.js embed/carried.js stats/rating.js review/link.js review/recent.js review/timed.js streaks/win-panel.js`.split(
    /\s+/,
  );

test("only a page's own script starts anything by being imported", async () => {
  const touched = [];
  for (const name of ["fetch", "indexedDB", "localStorage", "caches", "document", "window", "BroadcastChannel"]) {
    Object.defineProperty(globalThis, name, { configurable: true, get: () => void touched.push(name) });
  }
  const modules = Object.keys(sources).filter((path) => !(path in built));
  assert.ok(modules.includes("store/sync.js"));
  for (const path of modules) {
    await import(pathToFileURL(`${STATIC}/${path}`));
    assert.deepEqual(touched, [], path);
  }
});

test("a feature is reached only through the modules that it exports", () => {
  const featureOf = (path) => (path.includes("/") && !SHARED.includes(path.split("/")[0]) ? path.split("/")[0] : "");
  const reached = Object.entries(sources).flatMap(([path, imported]) =>
    [...imported, ...(lateImports[path] ?? [])].filter(
      (other) => featureOf(other) && featureOf(other) !== featureOf(path),
    ),
  );
  assert.deepEqual(new Set(reached), new Set(EXPORTED));
});

test("a module that is loaded late and has words is loaded with them", () => {
  const source = (path) => readFileSync(`${STATIC}/${path}`, "utf8");
  for (const [path, imported] of Object.entries(lateImports)) {
    for (const [, name] of source(path).matchAll(/(?<!late\(|typeof |[{<])import\("[./]+([^"]+)"\)/g)) {
      const whole = imported.find((other) => other.endsWith(name));
      assert.ok(whole in built || !/\btn?\(\s*"/.test(source(whole)), `${path} needs late() for ${name}`);
    }
  }
});
