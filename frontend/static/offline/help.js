// Which boards get help offline, and the background run that fetches it.

import { get, orNull } from "../api.js";
/** @import {Result} from "../store/results.js" */
import { COLLECTIONS, ofCollection } from "../game/collections.js";
import { GAMES } from "../game/games.js";
import { listBoards } from "../pages/parts/listing.js";
import { isPupil, now, space } from "../store/account.js";
import { listKept, want } from "../store/kept.js";
import { allResults } from "../store/progress.js";
import { lastPlayed, unfinishedAmong } from "../store/unfinished.js";
import { loadKeptHelp } from "../table/fallback.js";
import { refillSpares, stockFor } from "./spares.js";
import { fetchShared, fetchWalks } from "./walks.js";

const NEXT = 20;
const LATELY = 3_600_000;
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
  const kept = await listKept();
  const spares = kept.filter(({ spare }) => spare && stock.has(spare.kind));
  const published = [
    ...everyones.dailies,
    ...(
      await Promise.all(
        COLLECTIONS.map((mode) => comingIn(mode, results, everyones.first_boards[mode] ?? [], !kept.length)),
      )
    ).flat(),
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
  // A pupil asks for each, since some may be homework with no hints.
  if (!isPupil()) await fetchShared(published, everyones.dailies.slice(0, GAMES.length));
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
 * They were fetched when that board was played, unless that was just now or on another device.
 * @param {string} mode @param {Result[]} results @param {string[]} first @param {boolean} isNewHere
 */
async function comingIn(mode, results, first, isNewHere) {
  const { result: last, played = 0 } = (await lastPlayed(results.filter((result) => result.mode === mode))) ?? {};
  if (!last) return first;
  if (!isNewHere && now() - played > LATELY) return [];
  const listed = await orNull(listBoards(ofCollection(mode).section, `${last.width}x${last.height}`));
  const codes = (listed || []).map(({ code }) => code);
  const after = codes.indexOf(last.code) + 1;
  const solved = new Set(results.filter(({ solve }) => solve).map(({ code }) => code));
  return [...codes.slice(after), ...codes.slice(0, after)].filter((code) => !solved.has(code)).slice(0, NEXT);
}
