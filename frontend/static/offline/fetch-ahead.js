// Fetches what play with no network needs. It is loaded at a player's first move, so a mere visit costs nothing.

import { recall, remember } from "../store/local.js";
import { keepHelp } from "./help.js";
import { tellWorker } from "./worker.js";

const DECLINED = "no-fetching-ahead";
let hasBegun = false;

/** Once for each page, and again if the network returns or a new release takes over. */
export function fetchAhead() {
  if (hasBegun) return isWelcome() && keepHelp(); // Unlimited has dealt another board.
  hasBegun = true;
  window.addEventListener("online", fetchIfWelcome);
  navigator.serviceWorker?.addEventListener("controllerchange", fetchIfWelcome);
  fetchIfWelcome();
}

/** A player who has removed what was kept does not get it back unasked. @param {boolean} isWanted */
export function wantFetching(isWanted) {
  remember(DECLINED, isWanted ? null : true);
}

function fetchIfWelcome() {
  if (isWelcome()) fetchNow();
}

function isWelcome() {
  const savesData = /** @type {{connection?: {saveData?: boolean}}} */ (navigator).connection?.saveData;
  return navigator.onLine && !savesData && !recall(DECLINED, false);
}

/** Each part skips what it already holds. Resolves with whether the pages and lists are all here. */
export async function fetchNow() {
  const [isWhole] = await Promise.all([tellWorker("fetch"), keepHelp()]);
  if (isWhole) remember("fetched-in", document.documentElement.lang);
  return isWhole;
}
