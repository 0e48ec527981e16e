// The worker's rules, against a scripted network. tests/offline/test_served_offline.py runs it in a browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";

const ENTRY = fileURLToPath(new URL("../../frontend/static/offline/service-worker.js", import.meta.url));
const SOURCE = buildSync({ entryPoints: [ENTRY], bundle: true, write: false }).outputFiles[0].text;
const SITE = "https://site.example";
const NEW = "/static/RELEASE/";

/** As the server would, name the files of a page that is written here as a few tags. */
const filesHeader = (body) => ({ "Page-Files": [NEW, ...(String(body).match(/(?<=src=")[^"]+/g) ?? [])].join(" ") });
const answer = (body, status = 200, control = "public") =>
  new Response(body, { status, headers: { "Cache-Control": control, ...filesHeader(body) } });
const down = () => Promise.reject(new TypeError("No network"));

function startWorker(network, stores = {}, { onLine = true, storedOn = "2026-06-10" } = {}) {
  const [listeners, timers, fetched] = [{}, [], []];
  const renewed = new Set();
  const pathOf = (request) => (request.url ?? request).replace(SITE, "");
  const caches = {
    keys: async () => Object.keys(stores),
    delete: async (name) => delete stores[name],
    open: async (name) => {
      stores[name] ??= {};
      return {
        keys: async () => Object.keys(stores[name]).map((path) => new Request(SITE + path)),
        put: async (request, response) => {
          stores[name][pathOf(request)] = await response.text();
          renewed.add(pathOf(request));
        },
        delete: async (request) => delete stores[name][pathOf(request)],
      };
    },
    match: async (request, { cacheName, ignoreSearch }) => {
      const key = (path) => (ignoreSearch ? path.split("?")[0] : path);
      const found = Object.entries(stores[cacheName] ?? {}).find(([path]) => key(path) === key(pathOf(request)));
      const day = renewed.has(found?.[0]) ? "2026-06-10" : storedOn;
      const headers = { "Cache-Control": "public", Date: new Date(day).toUTCString() };
      return found && new Response(found[1], { headers: { ...headers, ...filesHeader(found[1]) } });
    },
  };
  runInNewContext(SOURCE, {
    self: {
      addEventListener: (type, listener) => Object.assign(listeners, { [type]: listener }),
      skipWaiting() {},
      clients: { claim() {}, get() {}, openWindow: async (url) => fetched.push(url) },
      registration: { showNotification: async (title, options) => ({ title, ...options }) },
    },
    location: { origin: SITE },
    navigator: { onLine },
    fetch: async (request) => fetched.push(pathOf(request)) && network(pathOf(request)),
    setTimeout: (act, _, value) => timers.push(() => act(value)),
    Request: function Relative(path) {
      return new Request(new URL(path, SITE));
    },
    caches,
    AbortSignal,
    Headers,
    Response,
    URL,
  });
  const send = (type, event) =>
    new Promise((resolve) =>
      listeners[type]({ ...event, waitUntil: type === "fetch" ? () => {} : resolve, respondWith: resolve }),
    );
  const visit = async (path) => {
    const response = await send("fetch", { request: { method: "GET", mode: "navigate", url: SITE + path } });
    return response.text();
  };
  const ask = (task, page = "/", day = storedOn) =>
    new Promise((postMessage) => send("message", { data: { task, page, day }, ports: [{ postMessage }] }));
  return { send, visit, ask, stores, timers, fetched };
}

const LIST = "/api/v1/catalog/?size=5x5";
const KIT = {
  release: NEW,
  files: [`${NEW}late.js`],
  pages: { "/": "2026-06-10", "/offline/catalog/": "", [LIST]: "2026-06-03", "/learn/": "" },
};
const KIT_SITE = {
  "/offline/kit/": JSON.stringify(KIT),
  [`${NEW}late.js`]: "code",
  "/": "daily",
  [`${NEW}a.js`]: "code",
  "/offline/catalog/": `<script src="${NEW}a.js"></script></body>`,
  [LIST]: JSON.stringify({ boards: [{ number: 7, code: "seven" }] }),
  "/learn/": "lessons",
};
const servingKit = (path) => answer(KIT_SITE[path] ?? path);

test("an earlier day's archive comes from the network first, and only a public page is stored", async () => {
  const network = (path) => answer("new", 200, path === "/archive/" ? "public, max-age=300" : "private, no-store");
  const { visit, stores } = startWorker(network, { [NEW]: { "/archive/": "old" } });
  assert.deepEqual([await visit("/archive/"), await visit("/stats/")], ["new", "new"]);
  assert.deepEqual(stores, { [NEW]: { "/archive/": "new" } });
});

test("an earlier day's front page comes at once, and its script gets the new one from the same request", async () => {
  const { visit, send, fetched } = startWorker(() => answer("new"), { [NEW]: { "/de/": "old" } });
  assert.equal(await visit("/de/"), "old");
  const reply = await send("fetch", { request: { method: "GET", mode: "cors", url: `${SITE}/de/` } });
  assert.deepEqual([await reply.text(), fetched], ["new", ["/de/"]]);
});

test("with no offline page yet, a page that is lacking leads back to the one that was opened", async () => {
  const { send } = startWorker(down, { [NEW]: { "/catalog/1/": "board" } });
  const reply = await send("fetch", { request: { method: "GET", mode: "navigate", url: `${SITE}/boards/` } });
  assert.equal(reply.headers.get("Location"), `${SITE}/catalog/1/#unreachable`);
});

test("today's page is shown from the store, until a later release has been seen", async () => {
  const later = () => answer('<script src="/static/later/a.js">');
  const storedOn = new Date().toISOString().slice(0, 10);
  const { visit, stores } = startWorker(later, { [NEW]: { "/": "kept" } }, { storedOn });
  assert.equal(await visit("/"), "kept");
  while (!(`${NEW}outdated` in stores[NEW])) await new Promise(setImmediate);
  assert.match(await visit("/"), /later/);
});

test("the stored page stands in when the server is down, failing or slow", async () => {
  const slow = () => new Promise(() => {});
  for (const network of [down, () => answer("", 503), slow]) {
    const { visit, timers } = startWorker(network, { [NEW]: { "/archive/": "old" } });
    const page = visit("/archive/");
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
  const earlier = () => ({
    "/static/old/": { "/offline/": "", "/catalog/1/": "", "/gone/": "", "/static/old/a.js": "" },
  });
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
  assert.deepEqual(stores, { [NEW]: { "/catalog/1/": "board" } });
  assert.equal(await startWorker(down, stores).visit("/catalog/1/?beat=9s0h0c"), "board");
});

test("another language has its own offline page, keeps nothing private, and falls back on a page's twin", async () => {
  const { send, stores } = startWorker((path) => answer(path), { [NEW]: { "/catalog/1/": "/catalog/1/" } });
  await send("message", {
    data: ["/de/help/", "/de/offline/", "/de/accounts/", "/ja/g/secret/", "/es/previews/catalog/1.png"],
  });
  assert.deepEqual(Object.keys(stores[NEW]).sort(), ["/catalog/1/", "/de/help/", "/de/offline/"]);
  const { visit } = startWorker(down, stores);
  const pages = await Promise.all(["/de/catalog/1/", "/help/", "/de/catalog/2/"].map(visit));
  assert.deepEqual(pages, ["/catalog/1/", "/de/help/", "/de/offline/"]);
});

test("the kit resumes where the network was cut, and later fetches only what is out of date", async () => {
  const cut = startWorker((path) => (path === `${NEW}a.js` ? down() : servingKit(path)));
  assert.equal(await cut.ask("fetch"), false);
  assert.deepEqual(Object.keys(cut.stores[NEW]), ["/offline/kit/", `${NEW}late.js`, "/"], "no page without its code");
  const { ask, stores, fetched } = startWorker(servingKit, cut.stores);
  assert.deepEqual(await Promise.all([ask("fetch"), ask("fetch")]), [true, true]);
  assert.deepEqual(fetched, ["/offline/catalog/", `${NEW}a.js`, LIST, "/learn/"]);
  assert.deepEqual(stores[NEW], KIT_SITE);
  const nextDay = startWorker(servingKit, stores, { storedOn: "2026-06-09" });
  await nextDay.ask("fetch", "/", "2026-06-10");
  assert.deepEqual(nextDay.fetched, ["/offline/kit/", "/"]);
});

test("a new day's kit and pages come in one reply", async () => {
  const kit = JSON.stringify({ ...KIT, news: "/offline/news/" });
  const entries = [
    ["/offline/kit/", {}, kit],
    ["/", {}, "new daily"],
  ];
  const network = (path) => answer(path === "/offline/news/" ? JSON.stringify({ release: NEW, entries }) : path);
  const { ask, stores, fetched } = startWorker(
    network,
    { [NEW]: { ...KIT_SITE, "/offline/kit/": kit } },
    { storedOn: "2026-06-09" },
  );
  assert.equal(await ask("fetch", "/", "2026-06-10"), true);
  assert.deepEqual([fetched, stores[NEW]["/"]], [["/offline/news/"], "new daily"]);
});

test("a listed board opens from the blank page when the server is down, failing or slow", async () => {
  const slow = () => new Promise(() => {});
  for (const network of [down, () => answer("", 503), slow]) {
    const { visit, timers } = startWorker(network, { [NEW]: { ...KIT_SITE } });
    const page = visit("/de/catalog/7/?beat=9s0h0c");
    if (network === slow) setImmediate(() => timers[0]());
    assert.match(await page, /id="listed"[^>]*>{"number":7,"code":"seven"}/);
  }
  const { visit, send } = startWorker(down, { [NEW]: { ...KIT_SITE, "/offline/": "sorry" } }, { onLine: false });
  for (const path of ["/catalog/8/", "/shikaku/7/", "/accounts/login/", "/g/secret/"])
    assert.equal(await visit(path), "sorry");
  assert.equal(await visit(`${LIST}&lang=de`), KIT_SITE[LIST]);
  const form = { method: "POST", mode: "navigate", url: `${SITE}/accounts/logout/` };
  assert.equal(await (await send("fetch", { request: form })).text(), "sorry");
});

test("a release takes over only once it holds the whole kit, and leaves other stores alone", async () => {
  const stores = { "/static/old/": { ...KIT_SITE, "/offline/": "" }, walks: {} };
  for (const failure of [down, () => answer("", 503)]) {
    const { send } = startWorker((path) => (path === "/learn/" ? failure() : servingKit(path)), stores);
    await assert.rejects(send("install"));
  }
  const { send, fetched } = startWorker(servingKit, stores);
  await send("install");
  await send("activate");
  assert.deepEqual(fetched, ["/learn/"]);
  assert.deepEqual(stores, { walks: {}, [NEW]: { ...KIT_SITE, "/offline/": "/offline/" } });
});

test("until the next release has installed, its pages and its kit replace nothing", async () => {
  const page = '<script src="/static/next/a.js">';
  const network = (path) => answer(path === "/offline/kit/" ? JSON.stringify({ ...KIT, release: "next" }) : page);
  const { visit, ask, stores } = startWorker(network, { [NEW]: { ...KIT_SITE, [`${NEW}outdated`]: "" } });
  for (const path of ["/", "/catalog/7/", "/help/"]) assert.equal(await visit(path), page);
  await ask("fetch", "/", "2026-06-11");
  assert.deepEqual(stores[NEW], { ...KIT_SITE, [`${NEW}outdated`]: "", "/help/": page });
});

test("sixty opened pages stay beside the kit, and dropping leaves only the offline page", async () => {
  const opened = Array.from({ length: 65 }, (_, index) => `/b/${index}/`);
  const offline = { "/offline/": KIT_SITE["/offline/catalog/"], [`${NEW}a.js`]: "code" };
  const { send, ask, stores } = startWorker(servingKit, { [NEW]: { ...KIT_SITE, ...offline } });
  for (const path of opened) await send("message", { data: [path] });
  assert.deepEqual(Object.keys(stores[NEW]), [...Object.keys(KIT_SITE), "/offline/", ...opened.slice(5)]);
  assert.deepEqual(await Promise.all([ask("fetch"), ask("drop")]), [false, true]);
  assert.deepEqual(stores[NEW], offline);
});

test("a push is shown as it came, and a tap on it opens the daily", async () => {
  const { send, fetched } = startWorker(down);
  const shown = await send("push", {
    data: { json: () => ({ title: "Tatami", body: "Heute", url: "/de/", lang: "de" }) },
  });
  assert.deepEqual([shown.title, shown.body, shown.lang], ["Tatami", "Heute", "de"]);
  await send("notificationclick", { notification: { ...shown, close() {} } });
  assert.deepEqual(fetched, ["/de/"]);
});
