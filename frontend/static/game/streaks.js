// Days and streaks. puzzles/days.py and play/streaks/counting.py are the twins. A day is text such as "2026-04-01".

export const DAY = 86_400_000;
export const DAYS_PER_FREEZE = 7;
export const MAX_FREEZES = 2;

/** @typedef {{current: number, best: number, freezes: number, frozen: string[], began: string | null}} Streak */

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

/** A daily counts for 48 hours. @param {string} day */
export function closeOf(day) {
  return Date.parse(day) + 2 * DAY;
}

/** The daily of the player's own date, or the newest if that is not out. @param {number} time @param {number} behind The minutes by which their clock is behind UTC. */
export function ownDay(time, behind) {
  return dayOf(time - Math.max(0, behind) * 60_000);
}

/** @param {number} streak */
export function isMilestone(streak) {
  return [3, 7, 14, 30, 50].includes(streak) || (streak > 0 && (streak % 100 === 0 || streak % 365 === 0));
}

/**
 * A credited day counts as solved. A forgiven day, like a frozen one, keeps a streak without adding to it. The newest
 * two dailies are open, so neither ends a streak. With no freeze to join them, one that is unsolved holds it as it is.
 * @param {string[]} solved @param {string[]} credited @param {string[]} forgiven @param {string} newest
 */
export function countStreak(solved, credited, forgiven, newest) {
  const [counted, before] = [new Set([...solved, ...credited]), addDays(newest, -1)];
  /** @type {Streak} */
  const streak = { current: 0, best: 0, freezes: 0, frozen: [], began: null };
  for (let day = [...counted].sort()[0] ?? newest; day <= newest; day = addDays(day, 1)) {
    if (counted.has(day)) {
      streak.began ??= day;
      streak.best = Math.max(streak.best, ++streak.current);
      if (streak.current % DAYS_PER_FREEZE === 0) streak.freezes = Math.min(MAX_FREEZES, streak.freezes + 1);
    } else if (streak.current && !forgiven.includes(day) && (day < before || counted.has(newest))) {
      if (streak.freezes) {
        streak.freezes--;
        streak.frozen.push(day);
      } else if (day === before) break;
      else Object.assign(streak, { current: 0, began: null });
    }
  }
  return streak;
}

/**
 * The day before the newest, if solving it would keep a streak. Today then opens on it.
 * @param {string[]} solved @param {string[]} credited @param {string[]} forgiven @param {string} newest
 */
export function dayToSave(solved, credited, forgiven, newest) {
  const before = addDays(newest, -1);
  if ([...solved, ...credited, ...forgiven].includes(before)) return null;
  const earlier = (/** @type {string[]} */ days) => days.filter((day) => day < before);
  return countStreak(earlier(solved), earlier(credited), forgiven, newest).current ? before : null;
}
