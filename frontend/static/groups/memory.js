// What this device remembers of a player's groups, to save them typing and choosing again.

import { recallOwn, rememberOwn } from "../store/personal.js";

/** The one last used in a group or a race, or else on a challenge. Challenges keep their own, since anyone may see one. */
export function lastNickname() {
  return recallOwn("group-nickname", "") || recallOwn("nickname", "");
}

/** @param {string} nickname */
export function rememberNickname(nickname) {
  rememberOwn("group-nickname", nickname.trim());
}

/** @param {string | number} id */
export function rememberVisit(id) {
  rememberOwn("last-group", String(id));
}

/** The group that was last opened here comes first. @template {{id: string | number}} G @param {G[]} groups */
export function lastVisitedFirst(groups) {
  const last = recallOwn("last-group", "");
  return [...groups].sort((a, b) => Number(String(b.id) === last) - Number(String(a.id) === last));
}
