// What a challenge link carries, and who wins. docs/formats.md has the link, and play/challenges/links.py reads its query.

/**
 * @typedef {{seconds: number, hints: number, checks: number}} Figures
 * @typedef {Figures & {nickname: string, id: string}} Challenge
 *   `id` tells the sender's solve from an equal one. Both it and the nickname may be empty.
 */

export const LONGEST_NICKNAME = 24;
const FIGURES = /^(0|[1-9]\d{0,6})s(0|[1-9]\d{0,4})h(0|[1-9]\d{0,4})c$/;
const UNSEEN = /[\p{Cc}\p{Cs}\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu;

/** What follows the board's address. The nickname is in the fragment, which no server sees. @param {Challenge} challenge */
export function writeChallenge({ seconds, hints, checks, nickname, id }) {
  const from = cleanNickname(nickname);
  const figures = `${Math.min(seconds, 9_999_999)}s${Math.min(hints, 99_999)}h${Math.min(checks, 99_999)}c`;
  // Chat apps take a * for emphasis.
  return `?beat=${figures}#${String(new URLSearchParams(from ? { from, id } : { id })).replaceAll("*", "%2A")}`;
}

/** Null if it is damaged. @param {{search: string, hash: string}} address @returns {Challenge | null} */
export function readChallenge({ search, hash }) {
  const match = FIGURES.exec(new URLSearchParams(search).getAll("beat").at(-1) ?? "");
  if (!match) return null;
  const [seconds, hints, checks] = match.slice(1).map(Number);
  const fragment = new URLSearchParams(hash.slice(1));
  // The id comes last, so without it the nickname may have been cut short.
  const nickname = fragment.has("id") ? cleanNickname(fragment.get("from") ?? "") : "";
  return { seconds, hints, checks, nickname, id: (fragment.get("id") ?? "").slice(0, 4) };
}

/** The same on each of a player's devices. @param {{finished: number}} solve */
export function idOf({ finished }) {
  return (finished % 36 ** 4).toString(36).padStart(4, "0");
}

/** @param {string} text */
export function cleanNickname(text) {
  const plain = text.replace(/\s+/g, " ").replace(UNSEEN, "").trim();
  return [...plain].slice(0, LONGEST_NICKNAME).join("").trim();
}

/**
 * As in a group, a solve with no hint or Check comes first, and then the quicker.
 * @param {Figures} mine @param {Figures} theirs @returns {{winner: "me" | "them" | null, by: "aids" | "time"}}
 */
export function compare(mine, theirs) {
  const aided = (/** @type {Figures} */ { hints, checks }) => Number(hints + checks > 0);
  const byAids = aided(theirs) - aided(mine);
  const byTime = theirs.seconds - mine.seconds;
  const lead = byAids || byTime;
  return { winner: lead ? (lead > 0 ? "me" : "them") : null, by: lead * byTime > 0 || !lead ? "time" : "aids" };
}
