// What each recent solve says of the player's techniques. Saves follow the account, so this does too. The server is
// asked once about a solve, and its answer is kept in the player's space.

/** @import {Result} from "../store/results.js" */
/** @import {Finds} from "./technique-figures.js" */
import { asApiError, post } from "../api.js";
import { decode } from "../game/code.js";
import { replay } from "../game/moves.js";
import { timeThatCounts } from "../game/results.js";
import { recallOwn, rememberOwn } from "../store/personal.js";
import { allResults, roundsOf } from "../store/progress.js";

const RECENT = 30;
/** A giant would outweigh weeks of dailies, and cost the server most. */
const MOST_CELLS = 300;
/** The server would say the same again. */
const REFUSED = [400, 413, 422];

/** @type {Record<string, Finds["times"]>} In case they cannot be stored. */
const learnt = {};

/** The solves that have been looked at, oldest first. @returns {Promise<Finds[]>} */
export async function knownFinds() {
  const [recent, all] = [await recentSolves(), known()];
  return recent
    .filter((result) => all[keyOf(result)])
    .map((result) => ({ kind: `${result.game} ${result.width}x${result.height}`, times: all[keyOf(result)] }));
}

/**
 * Ask about the solves that are new, one at a time. Returns how many are left for want of an answer.
 * @param {() => unknown} [onStart] Called if there is anything to ask.
 */
export async function learnFinds(onStart) {
  const recent = await recentSolves();
  const isNew = (/** @type {Result} */ result) => !known()[keyOf(result)];
  if (recent.some(isNew)) onStart?.();
  for (const result of [...recent].reverse()) {
    if (!isNew(result)) continue; // Another tab may have asked meanwhile.
    try {
      learnt[keyOf(result)] = await timesIn(result);
    } catch (error) {
      if (!REFUSED.includes(asApiError(error).status)) break;
      learnt[keyOf(result)] = {};
    }
    const all = known();
    rememberOwn("finds", Object.fromEntries(recent.map((one) => [keyOf(one), all[keyOf(one)]])));
  }
  return recent.filter(isNew).length;
}

function known() {
  return { ...recallOwn("finds", /** @type {typeof learnt} */ ({})), ...learnt };
}

/** @param {Result} result */
function keyOf({ code, solve }) {
  return `${code} ${solve?.finished}`;
}

/** First solves only, since a replay tests memory. */
async function recentSolves() {
  return (await allResults())
    .filter((result) => result.width * result.height <= MOST_CELLS && timeThatCounts(result) !== null)
    .sort((a, b) => (a.solve?.finished ?? 0) - (b.solve?.finished ?? 0))
    .slice(-RECENT);
}

/** @param {Result} result */
async function timesIn({ code, solve }) {
  const board = decode(code);
  const played = (await roundsOf(code)).flatMap(({ logs, opened }) => logs.map((log) => ({ code, opened, ...log })));
  const log = played.find(({ moves }) => moves.at(-1)?.at === solve?.finished && replay(board, moves).solved);
  /** @type {Finds["times"]} */
  const times = {};
  for (const { technique, spent_ms, is_own_find } of log ? (await post("review/", log)).placements : [])
    if (technique && is_own_find) times[technique] = [...(times[technique] ?? []), spent_ms];
  return times;
}
