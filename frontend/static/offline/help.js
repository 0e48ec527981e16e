// Which boards get help offline, and the background run that fetches it.

import { get, orNull } from "../api.js";
/** @import {Result} from "../store/results.js" */
import { COLLECTIONS, ofCollection } from "../game/collections.js";
import { listBoards } from "../pages/parts/listing.js";
import { space } from "../store/account.js";
import { listKept, want } from "../store/kept.js";
import { allResults } from "../store/progress.js";
import { lastPlayed, unfinishedAmong } from "../store/unfinished.js";
import { loadKeptHelp } from "../table/fallback.js";
import { refillSpares, stockFor } from "./spares.js";
import { fetchWalks } from "./walks.js";

const NEXT = 20;
const MOST_IN_PROGRESS = 60;
const PUBLISHED = ["daily", ...COLLECTIONS];

/** @type {Promise<void>} */
let queue = Promise.resolve();

/** Bring the walks and the spare boards up to date, as far as the network and the browser's storage allow. */
export function keepHelp() {
  queue = queue.then(run).catch((error) => {
    // Storage may be blocked or full. Then help needs a connection, and says so when it is asked for.
    if (!(error instanceof DOMException)) reportError(error);
  });
  return queue;
}

async function run() {
  const everyones = await orNull(get("offline-boards/"));
  if (!everyones) return;
  loadKeptHelp().catch(() => {}); // Over plain HTTP there is no service worker to hold it.
  const results = await allResults();
  const stock = stockFor(results);
  const spares = (await listKept()).filter(({ spare }) => spare && stock.has(spare.kind));
  const published = [
    ...everyones.dailies,
    ...(await comingIn("catalog", results, everyones.first_sizes.catalog)),
    ...(await comingIn("library", results, everyones.first_sizes.library)),
    ...everyones.lessons,
  ];
  await want([
    ...(await inProgress(results)).map(({ code, mode }) => ({
      code,
      owner: PUBLISHED.includes(mode) ? null : space(),
    })),
    ...spares,
    ...published.map((code) => ({ code, owner: null })),
  ]);
  if ((await fetchWalks()) === "unreachable") return;
  await refillSpares(stock);
  await fetchWalks();
}

/** With the Unlimited board that was dealt last, which is in play even if untouched. @param {Result[]} results */
async function inProgress(results) {
  const begun = (await unfinishedAmong(results)).slice(0, MOST_IN_PROGRESS).map(({ result }) => result);
  const dealt = results.filter(({ mode, over }) => mode === "unlimited" && !over).sort((a, b) => b.opened - a.opened);
  return [...begun, ...dealt.slice(0, 1)];
}

/**
 * The unsolved boards that Continue and Next board lead to: those of the size played last, from that board on.
 * @param {"catalog" | "library"} mode @param {Result[]} results @param {string | null} firstSize
 */
async function comingIn(mode, results, firstSize) {
  const last = (await lastPlayed(results.filter((result) => result.mode === mode)))?.result;
  const size = last ? `${last.width}x${last.height}` : firstSize;
  const listed = size && (await orNull(listBoards(ofCollection(mode).section, size)));
  const codes = (listed || []).map(({ code }) => code);
  const after = codes.indexOf(last?.code ?? "") + 1;
  const solved = new Set(results.filter(({ solve }) => solve).map(({ code }) => code));
  return [...codes.slice(after), ...codes.slice(0, after)].filter((code) => !solved.has(code)).slice(0, NEXT);
}
