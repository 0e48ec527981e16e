// The server opens a group on the newest daily, and a player in the west may be a day behind that.

import { newestDay, today } from "../store/account.js";

/** @returns {{date?: string}} */
export function ownDayQuery() {
  return today() < newestDay() ? { date: today() } : {};
}
