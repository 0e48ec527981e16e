// The list of past solves on You, each leading to its review.

/** @import {Result} from "../store/results.js" */
import { byId, make } from "../dom.js";
import { nameDifficulty, nameSize } from "../game/names.js";
import { timeThatCounts } from "../game/results.js";
import { dayOf } from "../game/streaks.js";
import { placeOf } from "../pages/parts/place-of-board.js";
import { titleOf } from "../store/titles.js";
import { formatDay, formatTime, t } from "../words.js";
import { reviewPath } from "./link.js";

const AT_FIRST = 5;
const MORE = 20;
let shown = AT_FIRST;

/** @param {Result[]} results Those that are solved. */
export function showRecentSolves(results) {
  const latest = [...results].sort((a, b) => (b.solve?.finished ?? 0) - (a.solve?.finished ?? 0));
  const list = byId("recent-solves");
  list.replaceChildren(...latest.slice(0, shown).map(row));
  byId("recent").hidden = !latest.length;
  byId("more-solves").hidden = latest.length <= shown;
  byId("more-solves").onclick = () => {
    shown += MORE;
    showRecentSolves(results);
    list.children[shown - MORE]?.querySelector("a")?.focus();
  };
}

/** @param {Result} result */
function row(result) {
  const [finished, time, title] = [result.solve?.finished ?? 0, timeThatCounts(result), titleOf(result.code)];
  const day = dayOf(finished);
  const isInName = !title && day === result.daily?.day;
  const facts = [
    nameSize(result),
    nameDifficulty(result.difficulty),
    ...(isInName ? [] : [formatDay(day, { day: "numeric", month: "short" })]),
    ...(time === null ? [] : [formatTime(time)]),
  ];
  const name = make("b", { translate: title && "no" }, title ?? placeOf(result).name);
  const words = make("span", {}, name, " ", make("small", {}, facts.join(" · ")));
  const link = make("a", { href: reviewPath(result.code, finished) }, words, " ", make("u", {}, t("Review")));
  return make("li", {}, link);
}
