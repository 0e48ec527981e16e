// A board's title and its setter's name: plain text that travels beside the code. puzzles/formats/credit.py is its twin.

/** @typedef {{title: string, setter: string}} Credit Either may be empty. */

const LONGEST_TITLE = 60;
const LONGEST_SETTER = 40;
const UNSEEN = /[\p{Cs}\u200b\u202a-\u202e\u2066-\u2069\ufeff]/gu;

/** @param {{title?: unknown, setter?: unknown}} source @returns {Credit} */
export function creditOf({ title, setter }) {
  return { title: plain(title, LONGEST_TITLE), setter: plain(setter, LONGEST_SETTER) };
}

/** What follows a board's address, which is nothing if it has no credit. @param {Partial<Credit>} credit */
export function writeCredit({ title, setter }) {
  const query = String(new URLSearchParams({ ...(title && { title }), ...(setter && { by: setter }) }));
  // Chat apps take * and _ for emphasis, and leave a last stop or dash out of a link.
  return query && `?${query.replace(/[*_]|[.-]$/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`)}`;
}

/** @param {string} search */
export function readCredit(search) {
  const query = new URLSearchParams(search);
  return creditOf({ title: query.get("title"), setter: query.get("by") });
}

/** @param {unknown} text @param {number} longest */
function plain(text, longest) {
  if (typeof text !== "string") return "";
  const line = text.replace(UNSEEN, "").replace(/[\s\p{Cc}]+/gu, " ");
  return [...line.trim()].slice(0, longest).join("").trim();
}
