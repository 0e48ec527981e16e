// Lets boards that were opened play with no network. It keeps only what the server marks as the same for everyone.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** The server puts the release in, so each has a store of its own and no old code outlives it. */
const STATIC = "/static/RELEASE/";
const OFFLINE = "/offline/";
const PRIVATE = /^\/(accounts|admin|api\/(?!v1\/(catalog|shikaku)\/$))/;
const PATIENCE = 4000;

worker.addEventListener("install", (event) => {
  worker.skipWaiting();
  event.waitUntil(fetchAndKeep(new Request(OFFLINE, { cache: "reload" })));
});

worker.addEventListener("activate", (event) => {
  const dropOthers = async () => {
    for (const name of await caches.keys()) if (name !== STATIC) await caches.delete(name);
    await worker.clients.claim();
  };
  event.waitUntil(dropOthers());
});

// A page names what it loaded before this worker was there to see it.
worker.addEventListener("message", (event) => {
  const requests = /** @type {string[]} */ (event.data).map((address) => new Request(address)).filter(isKept);
  event.waitUntil(Promise.allSettled(requests.map(async (request) => (await kept(request)) ?? fetchAndKeep(request))));
});

worker.addEventListener("fetch", (event) => {
  if (isKept(event.request)) event.respondWith(answer(event.request));
});

/** @param {Request} request */
function isKept({ method, url }) {
  const { origin, pathname } = new URL(url);
  return method === "GET" && origin === location.origin && !PRIVATE.test(pathname);
}

/** @param {Request | string} request */
function kept(request) {
  return caches.match(request, { cacheName: STATIC, ignoreVary: true }).catch(() => undefined);
}

/** Static files never change, so they come from the store. Pages ask the network first. @param {Request} request */
async function answer(request) {
  const stored = await kept(request);
  if (stored && new URL(request.url).pathname.startsWith(STATIC)) return stored;
  try {
    const fresh = fetchAndKeep(request);
    if (!stored) return await fresh;
    /** @type {Response} */
    const first = await Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE, stored))]);
    return first.status >= 500 ? stored : first;
  } catch {
    return stored ?? (request.mode === "navigate" ? await kept(OFFLINE) : undefined) ?? Response.error();
  }
}

/** @param {Request} request */
async function fetchAndKeep(request) {
  const response = await fetch(request);
  if (response.ok && !response.redirected && response.headers.get("Cache-Control")?.includes("public")) {
    const copy = response.clone();
    await caches
      .open(STATIC)
      .then((cache) => cache.put(request, copy))
      .catch(() => {});
  }
  return response;
}
