// The challenges that a player has opened. One waits in their space, so that it outlasts a way round by another page.

import { recallOwn, rememberOwn } from "../store/personal.js";
/** @import {Challenge} from "./challenge.js" */
import { readChallenge, writeChallenge } from "./challenge.js";

const KEPT = 20;
/** @type {Map<string, Challenge>} */
const onThisPage = new Map();

/** @param {string} code @param {Challenge} challenge */
export function receive(code, challenge) {
  onThisPage.set(code, challenge);
  const others = waiting().filter((other) => other.code !== code);
  rememberOwn("challenges", [...others, { code, link: writeChallenge(challenge) }].slice(-KEPT));
}

/** The challenge on a board that is now solved. It waits no longer, and lasts as long as the page. @param {string} code */
export function takeChallenge(code) {
  const all = waiting();
  const kept = all.find((other) => other.code === code);
  if (kept) {
    rememberOwn(
      "challenges",
      all.filter((other) => other.code !== code),
    );
    const challenge = readChallenge(new URL(kept.link, location.href));
    if (challenge && !onThisPage.has(code)) onThisPage.set(code, challenge);
  }
  return onThisPage.get(code);
}

/** @returns {{code: string, link: string}[]} */
function waiting() {
  /** @type {unknown} */
  const kept = recallOwn("challenges", {});
  return Array.isArray(kept) ? kept : [];
}
