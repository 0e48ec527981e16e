// What a player has, in a few words, so that someone can tell whether it is theirs.

/** @import {Schemas} from "../api.js" */
import { t, tn } from "../words.js";

/** @param {Partial<Schemas["Summary"]> & {practised?: boolean}} progress @returns {string[]} */
export function describeProgress({ boards = 0, streak = 0, groups = 0, runs = 0, races = 0, made = 0, practised }) {
  return [
    boards && tn("{count} board", "{count} boards", boards),
    streak && tn("{count}-day streak", "{count}-day streak", streak),
    groups && tn("{count} group", "{count} groups", groups),
    runs && tn("{count} timed run", "{count} timed runs", runs),
    races && tn("{count} race", "{count} races", races),
    made && tn("{count} board made in Create", "{count} boards made in Create", made),
    practised && t("Levels reached in Practice"),
  ].filter((line) => typeof line === "string");
}
