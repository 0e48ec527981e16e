// UTC days and streaks. play/streaks/counting.py is the twin. A day is text such as "2026-04-01".

/** Each has a daily, and a streak of its own. */
export const DAY = 86_400_000;
export const GRACE = 3_600_000;
export const DAYS_PER_FREEZE = 7;
export const MAX_FREEZES = 2;

/** @typedef {{current: number, best: number, freezes: number, frozen: string[]}} Streak */

/** @param {number} time */
export function dayOf(time) {
  return new Date(time).toISOString().slice(0, 10);
}

/** @param {string} day @param {number} count */
export function addDays(day, count) {
  return dayOf(Date.parse(day) + count * DAY);
}

/** From 0 for Monday. @param {string} day */
export function weekday(day) {
  return (new Date(day).getUTCDay() + 6) % 7;
}

/**
 * A daily counts on its own day, or within an hour after if it was begun on that day.
 * @param {string} day @param {number} begun @param {number} finished
 */
export function isOnTime(day, begun, finished) {
  const end = Date.parse(day) + DAY;
  return finished < end || (begun < end && finished < end + GRACE);
}

/** @param {number} streak */
export function isMilestone(streak) {
  return [3, 7, 14, 30, 50].includes(streak) || (streak > 0 && (streak % 100 === 0 || streak % 365 === 0));
}

/**
 * A credited day counts as solved. A forgiven day, like a frozen one, keeps a streak without adding to it.
 * @param {string[]} solved @param {string[]} credited @param {string[]} forgiven @param {string} today
 */
export function countStreak(solved, credited, forgiven, today) {
  const counted = new Set([...solved, ...credited]);
  /** @type {Streak} */
  const streak = { current: 0, best: 0, freezes: 0, frozen: [] };
  for (let day = [...counted].sort()[0] ?? today; day <= today; day = addDays(day, 1)) {
    if (counted.has(day)) {
      streak.best = Math.max(streak.best, ++streak.current);
      if (streak.current % DAYS_PER_FREEZE === 0) streak.freezes = Math.min(MAX_FREEZES, streak.freezes + 1);
    } else if (day !== today && !forgiven.includes(day)) {
      if (streak.freezes) {
        streak.freezes--;
        streak.frozen.push(day);
      } else streak.current = 0;
    }
  }
  return streak;
}
