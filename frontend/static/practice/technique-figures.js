// How quickly a player finds each technique, and whether that is changing. No page and no storage.

/**
 * @typedef {{kind: string, times: Record<string, number[]>}} Finds
 *   One solve's unaided patches: their milliseconds, by technique. `kind` is the same for boards that are alike.
 * @typedef {"quicker" | "slower" | "unclear" | null} Trend Null where too few solves can be compared.
 * @typedef {{count: number, time: number | null, trend: Trend}} Figure `time` is null with too little to go on.
 */

const LEAST_FINDS = 5;
const LEAST_SOLVES = 3;
const LEAST_PAIRS = 21;
/** Chance alone passes it one time in a hundred, each way. */
const LEAST_Z = 2.33;
const LEAST_CHANGE = 1.1;
/** Harder techniques take anyone longer, so times are compared with these. They are estimates. @type {Record<string, number>} */
const USUAL_MS = { only_fit: 4000, only_reach: 8000, shared_cells: 14_000, area_count: 14_000, look_ahead: 25_000 };

/** @param {Finds[]} solves Oldest first. @param {string} technique @returns {Figure} */
export function figureOf(solves, technique) {
  const using = solves.filter(({ times }) => times[technique]?.length);
  const all = using.flatMap(({ times }) => times[technique]);
  if (all.length < LEAST_FINDS || using.length < LEAST_SOLVES) return { count: all.length, time: null, trend: null };
  /** @type {Map<string, number[]>} */
  const byKind = new Map();
  for (const { kind, times } of using) byKind.set(kind, [...(byKind.get(kind) ?? []), median(times[technique])]);
  return { count: all.length, time: median(all), trend: trendOf([...byKind.values()]) };
}

/** The technique that is slowest for its difficulty. With no figure, one that suits a newcomer. @param {Finds[]} solves */
export function weakest(solves) {
  const [slowest] = Object.entries(USUAL_MS)
    .map(([technique, usual]) => ({ technique, share: (figureOf(solves, technique).time ?? 0) / usual }))
    .sort((a, b) => b.share - a.share);
  if (slowest.share) return slowest.technique;
  return solves.length ? "only_reach" : "only_fit";
}

/**
 * The Mann–Kendall test, with each solve set only against others of its kind. So a move to bigger boards is not taken
 * for slowing down, and one solve of many patches counts once.
 * @param {number[][]} series For each kind, each solve's median time, oldest first. @returns {Trend}
 */
function trendOf(series) {
  const ratios = series.flatMap((times) =>
    times.flatMap((later, n) => times.slice(0, n).map((earlier) => (later + 1) / (earlier + 1))),
  );
  if (ratios.length < LEAST_PAIRS) return null;
  const score = ratios.reduce((sum, ratio) => sum + Math.sign(ratio - 1), 0);
  const variance = series.reduce((sum, { length: n }) => sum + (n * (n - 1) * (2 * n + 5)) / 18, 0);
  if (Math.abs(score) - 1 < LEAST_Z * Math.sqrt(variance)) return "unclear";
  const change = median(ratios);
  if (change >= LEAST_CHANGE) return "slower";
  return change <= 1 / LEAST_CHANGE ? "quicker" : "unclear";
}

/** @param {number[]} numbers */
function median(numbers) {
  const sorted = [...numbers].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
