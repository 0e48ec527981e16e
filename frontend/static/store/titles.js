// The titles of the boards that were opened last. A save holds none, and the server forgets a board that it has dealt.

import { recallOwn, rememberOwn } from "./personal.js";

const TITLES_KEPT = 100;

/** @param {string} code @returns {string | undefined} */
export function titleOf(code) {
  return new Map(titles()).get(code);
}

/** @param {string} code @param {string | undefined} title */
export function rememberTitle(code, title) {
  if (!title || title === titleOf(code)) return;
  rememberOwn("titles", [...titles().filter(([other]) => other !== code), [code, title]].slice(-TITLES_KEPT));
}

/** @returns {[code: string, title: string][]} */
function titles() {
  return recallOwn("titles", []);
}
