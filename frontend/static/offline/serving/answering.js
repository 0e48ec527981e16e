// Answers a request from the store or from the network, and says which comes first.

import { bare, isFile, keyOf, OFFLINE, twin } from "./addresses.js";
import {
  boardFromLists,
  fetchAfresh,
  filesOf,
  isPublic,
  kept,
  keptAlike,
  openedIn,
  put,
  remove,
  STATIC,
} from "./store.js";

/** These say which day it is, so a copy serves for its own UTC day alone. */
const OF_A_DAY = /^\/(daily|archive)\//;
/** On these a script covers an old day, and asks for the new one. */
const FRONT = /^\/(daily\/shikaku\/)?$/;
/** It is in the store once a later release has been seen, from when every page asks the network first. */
const OUTDATED = `${STATIC}outdated`;
const PATIENCE = 4000;

/** The last page that was shown from the store, and its new copy. @type {{key: string, fresh: Promise<Response>} | undefined} */
let renewal;

/** Static files never change, and most pages are shown at once. The rest ask the network first. @param {FetchEvent} event */
export async function answer(event) {
  const { request } = event;
  const { url, mode } = request;
  const stored = await kept(url);
  if (stored && isFile(url)) return stored;
  if (stored && (await showsAtOnce(request, stored))) {
    renewal = { key: keyOf(url), fresh: fetchAfresh(request) };
    event.waitUntil(renew(event, stored, renewal.fresh).catch(() => {}));
    return stored;
  }
  const spare = stored ?? boardFromLists(url).catch(() => undefined);
  try {
    const isRenewed = mode !== "navigate" && FRONT.test(bare(url)) && renewal?.key === keyOf(url);
    const fresh = (isRenewed && renewal?.fresh.then((response) => response.clone())) || fetchAndKeep(request);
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

/** A device that has opened just one page has no other, and goes back to that. @param {Request} request */
export async function offlinePage({ url }) {
  const page = await keptAlike(twin(OFFLINE, url));
  const only = page ? "" : (await openedIn(STATIC)).findLast((address) => !address.startsWith("/api/"));
  return page ?? (only ? Response.redirect(`${location.origin}${only}#unreachable`) : Response.error());
}

/** @param {Request} request */
async function fetchAndKeep(request) {
  const response = await fetchAfresh(request);
  if (isPublic(response)) await put(request.url, response.clone()).catch(() => {});
  return response;
}

/** @param {Request} request @param {Response} stored */
async function showsAtOnce({ url, mode, cache }, stored) {
  const path = bare(url);
  if (mode !== "navigate" || ["reload", "no-cache"].includes(cache) || path === "/booklet/") return false;
  return (FRONT.test(path) || !OF_A_DAY.test(path) || isOfToday(stored)) && !(await kept(OUTDATED));
}

/** @param {Response} stored */
function isOfToday({ headers }) {
  const dayOf = (/** @type {number} */ time) => Math.floor(time / 86_400_000);
  return dayOf(Date.parse(headers.get("Date") ?? "")) === dayOf(Date.now());
}

/** Bring up to date a page that has been shown from the store. @param {FetchEvent} event @param {Response} stored @param {Promise<Response>} coming */
async function renew({ request, resultingClientId }, stored, coming) {
  const fresh = (await coming).clone();
  if (fresh.status === 404) await remove(request.url);
  if (!isPublic(fresh)) return;
  if (!(filesOf(fresh)[0] ?? STATIC).startsWith(STATIC)) await put(OUTDATED, new Response(""));
  const [day, shownDay] = [fresh, stored].map(({ headers }) => headers.get("Content-Location"));
  await put(request.url, fresh);
  // The device's clock is behind, and it was shown a day that has ended.
  const { clients } = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
  const page = day !== shownDay && isOfToday(stored) && (await clients.get(resultingClientId));
  if (page) await /** @type {WindowClient} */ (page).navigate(page.url);
}
