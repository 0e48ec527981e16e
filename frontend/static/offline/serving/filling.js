// Fills the store: with the pages that were opened last, and on request with the kit, which play/offline/kit.py lists.

import { bare, isKept, KIT, OFFLINE, twin } from "./addresses.js";
import {
  addressesIn,
  BACKGROUND_PATIENCE,
  fetchAfresh,
  filesOf,
  isFrom,
  isPublic,
  keep,
  kept,
  openedIn,
  put,
  remove,
  STATIC,
} from "./store.js";

const MOST_ONE_BY_ONE = 10;
const MOST_OPENED = 60;

/** Tasks take turns, so two tabs fetch nothing twice. @type {Promise<unknown>} */
let lastTask = Promise.resolve();
let dropsWaiting = 0;

/** A page names what it loaded before this worker was there to see it, and its other addresses. @param {string[]} addresses */
export async function keepOpened(addresses) {
  const wanted = addresses.filter((address) => isKept(new Request(address)));
  // The page has just come, so the browser's own cache spares a second download.
  await Promise.allSettled(
    wanted.map((address) => keep(address, "", address === addresses[0] ? "default" : undefined)),
  );
  for (const address of (await openedIn(STATIC)).slice(0, -MOST_OPENED)) await remove(address);
}

/** Replies with whether all of it was done. @param {{task: string, page: string, day: string}} message @param {MessagePort} port */
export async function doTask({ task, page, day }, port) {
  if (task === "drop") dropsWaiting++;
  const done = lastTask.then(() => (task === "drop" ? drop(page) : keepKit(page, day))).catch(() => false);
  lastTask = done;
  port.postMessage(await done);
}

/** Only what is missing or out of date. @param {string} page Gives the language. */
async function keepKit(page, day = "") {
  const address = twin(KIT, page);
  const last = await kept(address);
  const { news } = last && !isFrom(last, day) ? await last.json() : { news: "" };
  if (news) await unpack(news);
  await keep(address, day);
  /** @type {import("./store.js").Kit} */
  const kit = await (await kept(address))?.json();
  for (const other of await addressesIn(STATIC)) if (bare(other) === KIT && other !== address) await remove(other);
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

/** All goes but the offline page, which would otherwise be the browser's. @param {string} page */
async function drop(page) {
  dropsWaiting--;
  const offline = twin(OFFLINE, page);
  const spared = [offline, ...filesOf(await kept(offline))];
  for (const address of await addressesIn(STATIC)) if (!spared.includes(address)) await remove(address);
  return true;
}

/** Fetch afresh what earlier releases held. */
export async function carryOver() {
  const earlier = await otherStores();
  const held = (await Promise.all(earlier.map(addressesIn))).flat();
  const opened = [...new Set((await Promise.all(earlier.map(openedIn))).flat())].slice(-MOST_OPENED);
  for (const address of [...held.filter((other) => bare(other) === OFFLINE), ...opened])
    if (!(await keep(address))) throw new Error(`${address} could not be kept.`);
  const kit = held.findLast((address) => bare(address) === KIT);
  if (kit && !(await keepKit(kit))) throw new Error(`${kit} could not be kept.`);
}

/** Earlier releases' stores. Any of another name is not this worker's. */
export async function otherStores() {
  return (await caches.keys()).filter((name) => name.startsWith("/static/") && name !== STATIC);
}
