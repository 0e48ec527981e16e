// Fetching the walks that are wanted and not yet kept. The store says what is missing, so a run that is cut off resumes.

/** @import {Kept} from "../store/kept.js" */
import { get, orNull, post } from "../api.js";
import { listKept, storeWalks } from "../store/kept.js";
import { wait } from "../wait.js";

/** @typedef {"full" | "unreachable" | null} Trouble */

const BATCH = 20;
/** Each request gets at least one walk. This leaves room under the server's limit for spares and another tab. */
const MOST_REQUESTS = 25;

/** Sends "stored" after each batch. */
export const walks = new EventTarget();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** One run at a time. @param {(board: Kept) => boolean} [among] @returns {Promise<Trouble>} Why it stopped short. */
export function fetchWalks(among = () => true) {
  const run = queue.then(() => fetchMissing(among));
  queue = run.catch(() => {});
  return run;
}

/** Those that everyone keeps come in one reply, which the server has ready. @param {string[]} published @param {string[]} newest */
export async function fetchShared(published, newest) {
  const missing = (await listKept()).filter((board) => isMissing(board) && published.includes(board.code));
  const isFew = missing.length <= BATCH;
  if (isFew && !missing.some(({ code }) => newest.includes(code))) return;
  const reply = await orNull(get(isFew ? "walks/today/" : "walks/first/", { seconds: 60 }));
  await storeWalks(reply?.walks ?? [], document.documentElement.lang).catch(() => null);
  walks.dispatchEvent(new Event("stored"));
}

/** A walk in another language serves until this one's comes. @param {Kept} board */
export function isMissing({ language }) {
  return language !== document.documentElement.lang;
}

/** @param {(board: Kept) => boolean} among @returns {Promise<Trouble>} */
async function fetchMissing(among) {
  /** @type {Trouble} */
  let trouble = null;
  // Each is asked for once, so that what found no room is not fetched over and over.
  const answered = new Set();
  for (let requests = 0; ; requests++) {
    const missing = (await listKept()).filter((board) => among(board) && isMissing(board) && !answered.has(board.code));
    if (!missing.length) return trouble;
    if (requests && requests % MOST_REQUESTS === 0) await wait(60_000);
    const codes = missing.sort((a, b) => b.wanted - a.wanted).map(({ code }) => code);
    const reply = await orNull(post("walks/", { codes: codes.slice(0, BATCH) }, { seconds: 40 }));
    if (!reply) return "unreachable";
    for (const { code } of reply.walks) answered.add(code);
    const hasRoom = await storeWalks(reply.walks, document.documentElement.lang).catch(() => null);
    walks.dispatchEvent(new Event("stored"));
    if (hasRoom === null) return "full"; // The browser's own limit.
    if (!hasRoom) trouble = "full";
  }
}
