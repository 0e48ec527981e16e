// Small values that belong to one player, such as a draft. Like saves, they are kept in that player's space.

/** @import {DeviceKey, OwnKey} from "./keys.js" */
import { hasGuestLeft, space } from "./account.js";
import { namesFrom, recall, remember } from "./local.js";

/** Store 1 kept these for whoever was at the device. */
const ONCE_SHARED = ["draft", "admin-draft", "run-board", "unlimited", "pace"];

/** @template T @param {OwnKey} name @param {T} fallback */
export function recallOwn(name, fallback) {
  return recall(`own:${space()}:${name}`, fallback);
}

/** Null forgets. @param {OwnKey} name @param {unknown} value */
export function rememberOwn(name, value) {
  if (!hasGuestLeft()) remember(`own:${space()}:${name}`, value);
}

/** @param {string} owner */
export function valuesOf(owner) {
  return namesFrom(`own:${owner}:`);
}

/** Move values into a space. A list, such as a draft's history, goes on from the one there. @param {DeviceKey[]} names */
export function takeValues(names, owner = space()) {
  for (const name of names) {
    const own = /** @type {OwnKey} */ (name.split(":").at(-1));
    const value = recall(name, "") || recall(name, {});
    const earlier = recall(`own:${owner}:${own}`, {});
    const whole = Array.isArray(value) && Array.isArray(earlier) ? [...earlier, ...value] : value;
    if (remember(`own:${owner}:${own}`, whole)) remember(name, null);
  }
}

export function takeSharedValues() {
  takeValues(namesFrom("").filter((name) => ONCE_SHARED.includes(name)));
}
