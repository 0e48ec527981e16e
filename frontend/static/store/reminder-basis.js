// What a reminder was last asked for with. When any of it changes, this browser asks again.

import { playerId, space } from "./account.js";

export function zone() {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone;
}

export function reminderBasis() {
  return [space(), playerId(), zone(), document.documentElement.lang].join(" ");
}
