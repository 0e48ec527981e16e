// The worker's rules, against a scripted network. tests/services/test_offline.py runs it in a browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

const SOURCE = readFileSync(new URL("../../frontend/static/service-worker.js", import.meta.url), "utf8");
const SITE = "https://site.example";
const NEW = "/static/RELEASE/";

const answer = (body, status = 200, control = "public") =>
  new Response(body, { status, headers: { "Cache-Control": control } });
const down = () => Promise.reject(new TypeError("No network"));

function startWorker(network, stores = {}) {
  const [listeners, timers] = [{}, []];
  const pathOf = (request) => (request.url ?? request).replace(SITE, "");
  const caches = {
    keys: async () => Object.keys(stores),
    open: async (name) => {
      stores[name] ??= {};
      return {
        keys: async () => Object.keys(stores[name]).map((path) => new Request(SITE + path)),
        put: async (request, response) => Object.assign(stores[name], { [pathOf(request)]: await response.text() }),
      };
    },
    match: async (request, { cacheName, ignoreSearch }) => {
      const key = (path) => (ignoreSearch ? path.split("?")[0] : path);
      const found = Object.entries(stores[cacheName] ?? {}).find(([path]) => key(path) === key(pathOf(request)));
      return found && answer(found[1]);
    },
  };
  runInNewContext(SOURCE, {
    self: { addEventListener: (type, listener) => Object.assign(listeners, { [type]: listener }), skipWaiting() {} },
    location: { origin: SITE },
    fetch: async (request) => network(pathOf(request)),
    setTimeout: (act, _, value) => timers.push(() => act(value)),
    Request: function Relative(path) {
      return new Request(new URL(path, SITE));
    },
    caches,
    Response,
    URL,
  });
  const send = (type, event) =>
    new Promise((resolve) => listeners[type]({ ...event, waitUntil: resolve, respondWith: resolve }));
  const visit = async (path) => {
    const response = await send("fetch", { request: { method: "GET", mode: "navigate", url: SITE + path } });
    return response.text();
  };
  return { send, visit, stores, timers };
}

test("a page comes from the network first, and only a public one is stored", async () => {
  const network = (path) => answer("new", 200, path === "/" ? "public, max-age=300" : "private, no-store");
  const { visit, stores } = startWorker(network, { [NEW]: { "/": "old" } });
  assert.deepEqual([await visit("/"), await visit("/stats/")], ["new", "new"]);
  assert.deepEqual(stores, { [NEW]: { "/": "new" } });
});

test("the stored page stands in when the server is down, failing or slow", async () => {
  const slow = () => new Promise(() => {});
  for (const network of [down, () => answer("", 503), slow]) {
    const { visit, timers } = startWorker(network, { [NEW]: { "/": "old" } });
    const page = visit("/");
    if (network === slow) setImmediate(() => timers[0]());
    assert.equal(await page, "old");
  }
});

test("offline, a query makes no difference except to a booklet", async () => {
  const { visit } = startWorker(down, {
    [NEW]: { "/catalog/": "cards", "/booklet/": "1 to 12", "/offline/": "sorry" },
  });
  assert.deepEqual([await visit("/catalog/?size=7x7"), await visit("/booklet/?first=50")], ["cards", "sorry"]);
});

test("a release installs only once it holds the opened pages and all their code", async () => {
  const earlier = () => ({ "/static/old/": { "/catalog/1/": "", "/gone/": "", "/static/old/a.js": "" } });
  const serving = (failures) => (path) =>
    answer(path.endsWith(".js") ? "code" : `<script src="${NEW}a.js">`, { "/gone/": 404, ...failures }[path]);
  for (const failures of [{ [`${NEW}a.js`]: 502 }, { "/catalog/1/": 429 }]) {
    await assert.rejects(startWorker(serving(failures), earlier()).send("install"), /could not be kept/);
  }
  const { send, stores } = startWorker(serving({}), earlier());
  await send("install");
  assert.deepEqual(Object.keys(stores[NEW]).sort(), ["/catalog/1/", "/offline/", `${NEW}a.js`]);
});

test("all challenges on a board share its one entry, which serves them offline", async () => {
  const { visit, send, stores } = startWorker(() => answer("board"));
  await visit("/catalog/1/?beat=48s0h0c");
  await send("message", { data: ["/catalog/1/?beat=50s0h0c&utm_source=chat"] });
  assert.deepEqual(stores, { [NEW]: { "/catalog/1/": "board", "/offline/": "board" } });
  assert.equal(await startWorker(down, stores).visit("/catalog/1/?beat=9s0h0c"), "board");
});

test("another language has its own offline page, keeps nothing private, and falls back on a page's twin", async () => {
  const { send, stores } = startWorker((path) => answer(path), { [NEW]: { "/catalog/1/": "/catalog/1/" } });
  await send("message", { data: ["/de/help/", "/de/accounts/", "/ja/g/secret/", "/es/previews/catalog/1.png"] });
  assert.deepEqual(Object.keys(stores[NEW]).sort(), ["/catalog/1/", "/de/help/", "/de/offline/"]);
  const { visit } = startWorker(down, stores);
  const pages = await Promise.all(["/de/catalog/1/", "/help/", "/de/catalog/2/"].map(visit));
  assert.deepEqual(pages, ["/catalog/1/", "/de/help/", "/de/offline/"]);
});
