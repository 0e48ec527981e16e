import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { STATIC } from "./device.js";

const CLASSIC = ["errors.js", "service-worker.js", "theme.js"];

function scriptsIn(folder) {
  return readdirSync(`${STATIC}/${folder}`, { withFileTypes: true }).flatMap((item) =>
    item.isDirectory() ? scriptsIn(`${folder}${item.name}/`) : item.name.endsWith(".js") ? [folder + item.name] : [],
  );
}

test("only a page's own script starts anything by being imported", async () => {
  const touched = [];
  for (const name of ["fetch", "indexedDB", "localStorage", "caches", "document", "window", "BroadcastChannel"]) {
    Object.defineProperty(globalThis, name, { configurable: true, get: () => void touched.push(name) });
  }
  const isPage = (path) => /^pages\/[^/]+$/.test(path) && path !== "pages/shell.js";
  const modules = scriptsIn("").filter((path) => !isPage(path) && !CLASSIC.includes(path));
  assert.ok(modules.includes("store/sync.js"));
  for (const path of modules) {
    await import(pathToFileURL(`${STATIC}/${path}`));
    assert.deepEqual(touched, [], path);
  }
});
