// Reads what the service worker holds.

/** Oldest first. There are none over plain HTTP or with storage blocked. */
export async function storedRequests() {
  return (await Promise.all((await stores()).map((store) => store.keys()))).flat();
}

/** The paths that the worker fetches ahead, or null if it has not been asked to. @returns {Promise<string[] | null>} */
export async function kitPaths() {
  const request = (await storedRequests()).find(({ url }) => url.endsWith("/offline/kit/"));
  const kit = request && (await (await caches.match(request, { ignoreVary: true }))?.json());
  return kit ? Object.keys(kit.pages) : null;
}

/** In bytes. */
export async function sizeStored() {
  let bytes = 0;
  for (const store of await stores())
    for (const response of await store.matchAll()) bytes += (await response.blob()).size;
  return bytes;
}

async function stores() {
  const names = "caches" in window ? await caches.keys().catch(() => []) : [];
  return Promise.all(names.filter((name) => name.startsWith("/static/")).map((name) => caches.open(name)));
}
