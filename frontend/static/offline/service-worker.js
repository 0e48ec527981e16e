// Lets the site play with no network. It keeps only what the server marks as the same for everyone: the pages that were
// opened last, and once a page asks for it the kit, which is all that play/offline/kit.py lists.

/** @typedef {{release: string, pack?: string, files: string[], pages: Record<string, string>}} Kit */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** The server puts the release in, so each has a store of its own and no old code outlives it. */
const STATIC = "/static/RELEASE/";
const OFFLINE = "/offline/";
const KIT = "/offline/kit/";
/** A page in another language has its English twin's path, after a prefix such as /de. */
const PREFIX = /^\/[a-z]{2}(?=\/)/;
const PRIVATE = /^\/(accounts|admin|embed|previews|g\/|api\/(?!v1\/(catalog|shikaku|masters)\/$))/;
const NUMBERED = /^\/(catalog|shikaku|masters)\/(\d+)\/$/;
/** These say which day it is, so a copy serves for its own UTC day alone. */
const OF_A_DAY = /^\/($|daily\/|archive\/)/;
/** It is in the store once a later release has been seen, from when every page asks the network first. */
const OUTDATED = `${STATIC}outdated`;
const MOST_ONE_BY_ONE = 10;
const PATIENCE = 4000;
const BACKGROUND_PATIENCE = 60_000;
const MOST_OPENED = 60;

/** Tasks take turns, so two tabs fetch nothing twice. @type {Promise<unknown>} */
let lastTask = Promise.resolve();
let dropsWaiting = 0;
/** A picture that was shared to the app waits here for Create, and is never stored. @type {unknown} */
let shared = null;

// If a fetch fails, so does the install. The last release's store serves until the browser tries again, from there.
worker.addEventListener("install", (event) => event.waitUntil(carryOver().then(() => worker.skipWaiting())));

worker.addEventListener("activate", (event) => {
  const dropOthers = async () => {
    for (const name of await otherStores()) await caches.delete(name);
    await worker.clients.claim();
  };
  event.waitUntil(dropOthers());
});

worker.addEventListener("message", (event) => {
  if (event.data === "shared") {
    event.ports[0].postMessage(shared);
    shared = null;
  } else event.waitUntil(Array.isArray(event.data) ? keepOpened(event.data) : doTask(event.data, event.ports[0]));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (isKept(request)) return event.respondWith(answer(event));
  if (request.method === "POST" && bare(request.url) === "/create/shared/")
    return event.respondWith(takeShared(request));
  // A form is left to the browser while there may be a network, so that nothing comes between it and the server.
  if (request.mode === "navigate" && (request.method === "GET" || !navigator.onLine))
    event.respondWith(fetch(request).catch(() => offlinePage(request)));
});

worker.addEventListener("push", (event) => {
  const { title, body, url, lang } = event.data?.json() ?? {};
  const options = { body, lang, data: url, tag: "daily", icon: `${STATIC}icon-192.png` };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(worker.clients.openWindow(event.notification.data));
});

/** @param {Request} request */
async function takeShared(request) {
  shared = (await request.formData()).get("picture");
  return Response.redirect(new URL("../#shared", request.url), 303);
}

/** A page names what it loaded before this worker was there to see it, and its other addresses. @param {string[]} addresses */
async function keepOpened(addresses) {
  const wanted = [...addresses, twin(OFFLINE, addresses[0])].filter((address) => isKept(new Request(address)));
  // The page has just come, so the browser's own cache spares a second download.
  await Promise.allSettled(
    wanted.map((address) => keep(address, "", address === addresses[0] ? "default" : undefined)),
  );
  const store = await caches.open(STATIC);
  for (const address of (await openedIn(STATIC)).slice(0, -MOST_OPENED))
    await store.delete(address, { ignoreVary: true });
}

/** Replies with whether all of it was done. @param {{task: string, page: string, day: string}} message @param {MessagePort} port */
async function doTask({ task, page, day }, port) {
  if (task === "drop") dropsWaiting++;
  const done = lastTask.then(() => (task === "drop" ? drop(page) : keepKit(page, day))).catch(() => false);
  lastTask = done;
  port.postMessage(await done);
}

/** Only what is missing or out of date. @param {string} page Gives the language. */
async function keepKit(page, day = "") {
  const address = twin(KIT, page);
  await keep(address, day);
  /** @type {Kit} */
  const kit = await (await kept(address))?.json();
  const store = await caches.open(STATIC);
  for (const other of await addressesIn(STATIC))
    if (bare(other) === KIT && other !== address) await store.delete(other, { ignoreVary: true });
  const all = [...kit.files.map((file) => [file]), ...Object.entries(kit.pages)];
  const held = await Promise.all(all.map(async ([wanted, since]) => isFrom(await kept(wanted), since)));
  if (kit.pack && held.filter((isHeld) => !isHeld).length > MOST_ONE_BY_ONE) await unpack(kit.pack);
  let isWhole = true;
  for (const [wanted, since] of all) {
    if (dropsWaiting) return false;
    // One page that the server refuses does not hold up the rest. A network that fails ends the task.
    if (!(await keep(wanted, since))) isWhole = false;
  }
  return isWhole;
}

/** @param {string} address */
async function unpack(address) {
  const signal = AbortSignal.timeout(5 * BACKGROUND_PATIENCE);
  const response = await fetchAfresh(new Request(address), { signal, priority: "low" });
  const { release, entries } = isPublic(response) ? await response.json() : { release: "", entries: [] };
  // A page from the store has only the headers that it was stored with, and must be held to the same policy.
  const shared = [...response.headers].filter(([name]) => !name.startsWith("content-") || name.endsWith("policy"));
  for (const [wanted, own, text] of release === STATIC ? entries : []) {
    if (dropsWaiting) return;
    const headers = new Headers(shared);
    for (const [name, value] of Object.entries(own)) headers.set(name, value);
    await put(wanted, new Response(text, { headers }));
  }
}

/** @param {Response | undefined} stored @param {string} [since] */
function isFrom(stored, since) {
  return Boolean(stored) && (!since || Date.parse(stored?.headers.get("Date") ?? "") >= Date.parse(since));
}

/** All goes but the offline page, which would otherwise be the browser's. @param {string} page */
async function drop(page) {
  dropsWaiting--;
  const [store, offline] = [await caches.open(STATIC), twin(OFFLINE, page)];
  const spared = [offline, ...filesOf(await kept(offline))];
  for (const address of await addressesIn(STATIC))
    if (!spared.includes(address)) await store.delete(address, { ignoreVary: true });
  return true;
}

/** Fetch afresh what earlier releases held. */
async function carryOver() {
  const earlier = await otherStores();
  const held = (await Promise.all(earlier.map(addressesIn))).flat();
  const opened = [...new Set((await Promise.all(earlier.map(openedIn))).flat())].slice(-MOST_OPENED);
  for (const address of [...held.filter((other) => bare(other) === OFFLINE), ...opened])
    if (!(await keep(address))) throw new Error(`${address} could not be kept.`);
  const kit = held.findLast((address) => bare(address) === KIT);
  if (kit && !(await keepKit(kit))) throw new Error(`${kit} could not be kept.`);
}

/** Earlier releases' stores. Any of another name is not this worker's. */
async function otherStores() {
  return (await caches.keys()).filter((name) => name.startsWith("/static/") && name !== STATIC);
}

/** Oldest first. @param {string} name */
async function addressesIn(name) {
  return (await (await caches.open(name)).keys()).map(({ url }) => url.slice(location.origin.length));
}

/** The pages that are there only since they were opened. @param {string} cacheName */
async function openedIn(cacheName) {
  const addresses = await addressesIn(cacheName);
  const address = addresses.find((other) => bare(other) === KIT);
  /** @type {Kit | undefined} */
  const kit = address && (await (await caches.match(address, { cacheName, ignoreVary: true }))?.json());
  return addresses.filter(
    (other) => !isFile(other) && !bare(other).startsWith(OFFLINE) && !(other in (kit?.pages ?? {})),
  );
}

/**
 * Keep a page, after the styles and modules that it names, so that none is ever there without them. False if the server
 * refuses for now. A page that is gone for good needs no keeping.
 * @param {string} address @param {string} [since] A copy from before this day is fetched again.
 * @param {RequestCache} [cache] @returns {Promise<boolean>}
 */
async function keep(address, since, cache) {
  const stored = await kept(address);
  const isFresh = stored && isFrom(stored, since);
  if (isFresh && isFile(address)) return true;
  const options = { cache, signal: AbortSignal.timeout(BACKGROUND_PATIENCE), priority: /** @type {const} */ ("low") };
  const response = isFresh ? stored : await fetchAfresh(new Request(address), options);
  const text = await response.clone().text(); // An unread response would hold its connection.
  if (!isPublic(response)) return !isFile(address) && (response.status === 404 || response.redirected);
  for (const file of filesOf(response)) if (!(await keep(file))) return false;
  // Another release's kit names files that this one's pages never load.
  if (bare(address) === KIT && JSON.parse(text).release !== STATIC) return false;
  if (!isFresh) await put(address, response);
  return true;
}

/** @param {string} address @param {Response} response */
async function put(address, response) {
  // Until the next release has installed, its pages lack the modules that they load later. So they replace nothing.
  const [file = STATIC] = filesOf(response);
  if (!file.startsWith(STATIC) && ((await kept(address)) ?? (await boardFromLists(address)))) return;
  // Today's page is also its date's, where it will be looked for tomorrow.
  const dated = response.headers.get("Content-Location");
  if (dated && dated !== address) await put(dated, response.clone());
  await (await caches.open(STATIC)).put(keyOf(address), response);
}

/** The static files that a page says it needs. @param {Response | undefined} page */
function filesOf(page) {
  const [folder, ...names] = page?.headers.get("Page-Files")?.split(" ") ?? [];
  return names.map((name) => (name.startsWith("/") ? name : folder + name));
}

/** @param {Request} request */
function isKept({ method, url }) {
  return method === "GET" && new URL(url).origin === location.origin && !PRIVATE.test(bare(url));
}

/** @param {Response} response */
function isPublic({ ok, redirected, headers }) {
  return ok && !redirected && headers.get("Cache-Control")?.includes("public");
}

/** @param {string} address */
function isFile(address) {
  return bare(address).startsWith("/static/");
}

/** The path, with no language and no query. @param {string} address */
function bare(address) {
  return new URL(address, location.origin).pathname.replace(PREFIX, "");
}

/** A path in the language of an address. @param {string} path @param {string} address */
function twin(path, address) {
  return (PREFIX.exec(new URL(address, location.origin).pathname)?.[0] ?? "") + path;
}

/**
 * A challenge or a credit is its board's page, with a query that scripts read, so all share one entry. So do a list's
 * languages, since it holds no words.
 * @param {string} address
 */
function keyOf(address) {
  const { pathname, search, searchParams } = new URL(address, location.origin);
  if (searchParams.has("beat") || pathname.includes("/b/")) return pathname;
  return pathname + (pathname.startsWith("/api/") ? search.replace(/[?&]lang=\w+$/, "") : search);
}

/** @param {string} address */
function kept(address, ignoreSearch = false) {
  return caches.match(keyOf(address), { cacheName: STATIC, ignoreVary: true, ignoreSearch }).catch(() => undefined);
}

/** The same page whatever its query, and else in any language, so that a change of one takes no board away. @param {string} address */
async function keptAlike(address) {
  const own = await kept(address, true);
  const other = own ? undefined : (await addressesIn(STATIC)).findLast((held) => bare(held) === bare(address));
  return other ? kept(other) : own;
}

/** A numbered board's page, from its collection's blank page and its line in the lists. @param {string} address */
async function boardFromLists(address) {
  const [, section, number] = NUMBERED.exec(bare(address)) ?? [];
  const blank = section && (await keptAlike(twin(`${OFFLINE}${section}/`, address)));
  if (!blank) return undefined;
  for (const list of (await addressesIn(STATIC)).reverse()) {
    if (bare(list) !== `/api/v1/${section}/`) continue;
    /** @type {{boards: {number: number}[]} | undefined} */
    const listing = await (await kept(list))?.json();
    const board = listing?.boards.find((listed) => listed.number === Number(number));
    if (!board) continue;
    const data = `<script id="listed" type="application/json">${JSON.stringify(board).replaceAll("<", "\\u003c")}</script>`;
    const page = (await blank.text()).replace("</body>", (end) => data + end);
    return new Response(page, { headers: blank.headers });
  }
}

/** Whether a stored page may be shown before the network has answered. @param {Response} stored @param {string} address */
async function isCurrent(stored, address) {
  const dayOf = (/** @type {number} */ time) => Math.floor(time / 86_400_000);
  const isOfToday = dayOf(Date.parse(stored.headers.get("Date") ?? "")) === dayOf(Date.now());
  return (isOfToday || !OF_A_DAY.test(bare(address))) && bare(address) !== "/booklet/" && !(await kept(OUTDATED));
}

/** Bring up to date a page that has been shown from the store. @param {FetchEvent} event @param {Response} stored */
async function refresh({ request, resultingClientId }, stored) {
  const [fresh, store] = [await fetchAfresh(request), await caches.open(STATIC)];
  if (fresh.status === 404) await store.delete(keyOf(request.url), { ignoreVary: true });
  if (!isPublic(fresh)) return;
  if (!(filesOf(fresh)[0] ?? STATIC).startsWith(STATIC)) await store.put(OUTDATED, new Response(""));
  const [day, shownDay] = [fresh, stored].map(({ headers }) => headers.get("Content-Location"));
  await put(request.url, fresh);
  // The device's clock is behind, and it was shown a day that has ended.
  const page = day !== shownDay && (await worker.clients.get(resultingClientId));
  if (page) await /** @type {WindowClient} */ (page).navigate(page.url);
}

/** Static files never change, and a page that is current is shown at once. The rest ask the network first. @param {FetchEvent} event */
async function answer(event) {
  const { request } = event;
  const { url, mode } = request;
  const stored = await kept(url);
  if (stored && isFile(url)) return stored;
  if (
    stored &&
    mode === "navigate" &&
    !["reload", "no-cache"].includes(request.cache) &&
    (await isCurrent(stored, url))
  ) {
    event.waitUntil(refresh(event, stored).catch(() => {}));
    return stored;
  }
  const spare = stored ?? boardFromLists(url).catch(() => undefined);
  try {
    const fresh = fetchAfresh(request).then(async (response) => {
      if (isPublic(response)) await put(url, response.clone()).catch(() => {});
      return response;
    });
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE)).then(async () => (await spare) ?? fresh);
    const first = await Promise.race([fresh, late]);
    return (first.status >= 500 && (await spare)) || first;
  } catch {
    const found = await spare;
    if (found || mode !== "navigate") return found ?? Response.error();
    // Scripts read the query, so a page is the same without it. Only a booklet is made from it by the server.
    return (!url.includes("/booklet/") && (await keptAlike(url))) || offlinePage(request);
  }
}

/** @param {Request} request */
async function offlinePage({ url }) {
  return (await keptAlike(twin(OFFLINE, url))) ?? Response.error();
}

/** Pages go past the browser's own cache, which could hold one that names the last release's code. @param {Request} request @param {RequestInit} [options] */
function fetchAfresh(request, options) {
  return fetch(request, isFile(request.url) ? options : { ...options, cache: options?.cache ?? "no-cache" });
}
