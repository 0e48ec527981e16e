// The race that was last opened or joined here, so that a guest who wanders off has a way back.

import { recallOwn, rememberOwn } from "../store/personal.js";

export function lastRace() {
  return recallOwn("last-race", "");
}

/** Null forgets. @param {string | null} code */
export function rememberRace(code) {
  rememberOwn("last-race", code);
}
