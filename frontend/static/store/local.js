// Small values in localStorage, which may be blocked, full or damaged.

/** @import {DeviceKey} from "./keys.js" */

/** @template T @param {DeviceKey} name @param {T} fallback @returns {T} */
export function recall(name, fallback) {
  try {
    const value = JSON.parse(localStorage.getItem(`tatami:${name}`) ?? "null");
    return value !== null && typeof value === typeof fallback ? value : fallback;
  } catch {
    return fallback;
  }
}

/** Null forgets. False if it could not be stored. @param {DeviceKey} name @param {unknown} value */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(`tatami:${name}`);
    else localStorage.setItem(`tatami:${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false; // Nothing here is the only copy of progress, and the database reports its own failures.
  }
}

/** @param {string} prefix */
export function namesFrom(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`tatami:${prefix}`));
    return keys.map((key) => /** @type {DeviceKey} */ (key.slice("tatami:".length)));
  } catch {
    return [];
  }
}
