// The service worker's store. It holds only what the server marks as the same for everyone.

import { bare, isFile, KIT, keyOf, OFFLINE, twin } from "./addresses.js";

/** @typedef {{release: string, pack?: string, news?: string, files: string[], pages: Record<string, string>}} Kit */

/** The server puts the release in, so each has a store of its own and no old code outlives it. */
export const STATIC = "/static/RELEASE/";
export const BACKGROUND_PATIENCE = 60_000;
const NUMBERED = /^\/(catalog|shikaku|masters)\/(\d+)\/$/;

/** @param {string} address */
export function kept(address, ignoreSearch = false) {
  return caches.match(keyOf(address), { cacheName: STATIC, ignoreVary: true, ignoreSearch }).catch(() => undefined);
}

/** The same page whatever its query, and else in any language, so that a change of one takes no board away. @param {string} address */
export async function keptAlike(address) {
  const own = await kept(address, true);
  const other = own ? undefined : (await addressesIn(STATIC)).findLast((held) => bare(held) === bare(address));
  return other ? kept(other) : own;
}

/** A numbered board's page, from its collection's blank page and its line in the lists. @param {string} address */
export async function boardFromLists(address) {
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

/** Oldest first. @param {string} name */
export async function addressesIn(name) {
  return (await (await caches.open(name)).keys()).map(({ url }) => url.slice(location.origin.length));
}

/** The pages that are there only since they were opened. @param {string} cacheName */
export async function openedIn(cacheName) {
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
export async function keep(address, since, cache) {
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
export async function put(address, response) {
  // Until the next release has installed, its pages lack the modules that they load later. So they replace nothing.
  const [file = STATIC] = filesOf(response);
  if (!file.startsWith(STATIC) && ((await kept(address)) ?? (await boardFromLists(address)))) return;
  // Today's page is also its date's, where it will be looked for tomorrow.
  const dated = response.headers.get("Content-Location");
  if (dated && dated !== address) await put(dated, response.clone());
  await (await caches.open(STATIC)).put(keyOf(address), response);
}

/** @param {string} address */
export async function remove(address) {
  await (await caches.open(STATIC)).delete(keyOf(address), { ignoreVary: true });
}

/** @param {Response | undefined} stored @param {string} [since] */
export function isFrom(stored, since) {
  return Boolean(stored) && (!since || Date.parse(stored?.headers.get("Date") ?? "") >= Date.parse(since));
}

/** The static files that a page says it needs. @param {Response | undefined} page */
export function filesOf(page) {
  const [folder, ...names] = page?.headers.get("Page-Files")?.split(" ") ?? [];
  return names.map((name) => (name.startsWith("/") ? name : folder + name));
}

/** @param {Response} response */
export function isPublic({ ok, redirected, headers }) {
  return ok && !redirected && headers.get("Cache-Control")?.includes("public");
}

/** Pages go past the browser's own cache, which could hold one that names the last release's code. @param {Request} request @param {RequestInit} [options] */
export function fetchAfresh(request, options) {
  return fetch(request, isFile(request.url) ? options : { ...options, cache: options?.cache ?? "no-cache" });
}
