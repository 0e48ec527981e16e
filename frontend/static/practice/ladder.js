// How hard practice is. It climbs with patches found unaided, and eases after slips.

/** @typedef {{level: number, run: number}} Rung `run` counts finds in a row, or below zero, slips in a row. */

export const FINDS_TO_CLIMB = 3;
const SLIPS_TO_DROP = 2;

/** What was stored, or the bottom if that is no rung. @param {any} stored @param {number} levels @returns {Rung} */
export function rungFrom(stored, levels) {
  const { level, run } = stored ?? {};
  const isRung = Number.isInteger(level) && Number.isInteger(run) && level >= 1 && level <= levels;
  return isRung ? { level, run } : { level: 1, run: 0 };
}

/** @param {Rung} rung @param {boolean} unaided @param {number} levels @returns {Rung} */
export function rungAfter({ level, run }, unaided, levels) {
  const next = unaided ? Math.max(run, 0) + 1 : Math.min(run, 0) - 1;
  if (next >= FINDS_TO_CLIMB) return level < levels ? { level: level + 1, run: 0 } : { level, run: FINDS_TO_CLIMB };
  if (next <= -SLIPS_TO_DROP) return { level: Math.max(1, level - 1), run: 0 };
  return { level, run: next };
}
