// The race that a rematch came from. Anyone can press Rematch, and so take the host away from the results and their CSV.

import { recallOwn, rememberOwn } from "../../store/personal.js";

/** @param {string} code @param {string} rematch */
export function rememberEarlier(code, rematch) {
  rememberOwn("earlier-race", { code, rematch });
}

/** Its code, if this player came from there. @param {string} rematch */
export function raceBefore(rematch) {
  const earlier = recallOwn("earlier-race", { code: "", rematch: "" });
  return earlier.rematch === rematch ? earlier.code : "";
}
