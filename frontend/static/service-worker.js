// Lets boards that were opened play with no network. It keeps only what the server marks as the same for everyone.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** The server puts the release in, so each has a store of its own and no old code outlives it. */
const STATIC = "/static/RELEASE/";
const OFFLINE = "/offline/";
/** A page in another language has its English twin's path, after a prefix such as /de. */
const PREFIX = /^\/[a-z]{2}(?=\/)/;
const PRIVATE = /^\/(accounts|admin|previews|g\/|api\/(?!v1\/(catalog|shikaku)\/$))/;
const FILES = /(?:href|src)="(\/static\/[^"]+)"/g;
const PATIENCE = 4000;
const CARRIED_OVER = 60;

// If a fetch fails, so does the install, and the last release's store serves until the browser tries again.
worker.addEventListener("install", (event) => event.waitUntil(carryOver().then(() => worker.skipWaiting())));

worker.addEventListener("activate", (event) => {
  const dropOthers = async () => {
    for (const name of await caches.keys())
      if (name.startsWith("/static/") && name !== STATIC) await caches.delete(name);
    await worker.clients.claim();
  };
  event.waitUntil(dropOthers());
});

// A page names what it loaded before this worker was there to see it, and its other addresses.
worker.addEventListener("message", (event) => {
  if (!Array.isArray(event.data)) return;
  const addresses = /** @type {string[]} */ (event.data);
  const requests = [...addresses, offlineFor(addresses[0])].map((address) => new Request(address)).filter(isKept);
  event.waitUntil(Promise.allSettled(requests.map(keepWithFiles)));
});

worker.addEventListener("fetch", (event) => {
  if (isKept(event.request)) event.respondWith(answer(event.request));
});

/** Fetch afresh what was opened last under earlier releases. */
async function carryOver() {
  const earlier = (await caches.keys()).filter((name) => name !== STATIC);
  const requests = (await Promise.all(earlier.map(async (name) => (await caches.open(name)).keys()))).flat();
  const pages = requests.filter((request) => !isFile(request)).slice(-CARRIED_OVER);
  const addresses = pages.map((request) => request.url);
  for (const address of new Set([OFFLINE, ...addresses.map(offlineFor), ...addresses]))
    await keepWithFiles(new Request(address));
}

/** The offline page in an address's language. @param {string} address */
function offlineFor(address) {
  return (PREFIX.exec(new URL(address, location.origin).pathname)?.[0] ?? "") + OFFLINE;
}

/** The same page in any language, so that a change of language takes no board away. @param {Request} request */
async function keptTwin(request) {
  const bare = (/** @type {Request} */ { url }) => new URL(url).pathname.replace(PREFIX, "");
  const twin = (await (await caches.open(STATIC)).keys()).findLast((other) => bare(other) === bare(request));
  return twin && kept(twin);
}

/** Keep a page, and the styles and modules that it names. @param {Request} request */
async function keepWithFiles(request) {
  const page = await keep(request);
  const files = [...((await page?.text()) ?? "").matchAll(FILES)].map(([, path]) => new Request(path));
  await Promise.all(files.map(keep));
}

/** The stored response, fetched if need be. Nothing if it is gone for good. Any other failure throws. @param {Request} request */
async function keep(request) {
  const stored = await kept(request);
  if (stored) return stored;
  const response = await fetchAndKeep(request);
  await response.arrayBuffer(); // An unread response would hold its connection.
  if (!isFile(request) && (response.status === 404 || response.redirected)) return undefined;
  return (await kept(request)) ?? Promise.reject(new Error(`${request.url} could not be kept.`));
}

/** @param {Request} request */
function isKept({ method, url }) {
  const { origin, pathname } = new URL(url);
  return method === "GET" && origin === location.origin && !PRIVATE.test(pathname.replace(PREFIX, ""));
}

/** @param {Request} request */
function isFile({ url }) {
  return new URL(url).pathname.startsWith("/static/");
}

/** A challenge or a credit is its board's page, with a query that scripts read, so all share one entry. @param {Request | string} request */
function keyOf(request) {
  const { pathname, searchParams } = new URL(typeof request === "string" ? request : request.url, location.origin);
  return searchParams.has("beat") || pathname.includes("/b/") ? pathname : request;
}

/** @param {Request | string} request */
function kept(request, ignoreSearch = false) {
  return caches.match(keyOf(request), { cacheName: STATIC, ignoreVary: true, ignoreSearch }).catch(() => undefined);
}

/** Static files never change, so they come from the store. Pages ask the network first. @param {Request} request */
async function answer(request) {
  const stored = await kept(request);
  if (stored && isFile(request)) return stored;
  try {
    const fresh = fetchAndKeep(request);
    if (!stored) return await fresh;
    /** @type {Response} */
    const first = await Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE, stored))]);
    return first.status >= 500 ? stored : first;
  } catch {
    if (stored || request.mode !== "navigate") return stored ?? Response.error();
    // Scripts read the query, so a page is the same without it. Only a booklet is made from it by the server.
    const alike = request.url.includes("/booklet/") ? null : ((await kept(request, true)) ?? (await keptTwin(request)));
    return alike ?? (await kept(offlineFor(request.url))) ?? (await kept(OFFLINE)) ?? Response.error();
  }
}

/** @param {Request} request */
async function fetchAndKeep(request) {
  // Pages go past the browser's own cache, which could hold one that names the last release's code.
  const response = await fetch(request, isFile(request) ? {} : { cache: "no-cache" });
  if (response.ok && !response.redirected && response.headers.get("Cache-Control")?.includes("public")) {
    const copy = response.clone();
    await caches
      .open(STATIC)
      .then((cache) => cache.put(keyOf(request), copy))
      .catch(() => {});
  }
  return response;
}
