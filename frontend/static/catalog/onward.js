// The one board that Continue leads to.

/** @import {Result} from "../store/results.js" */
/** @import {Listed} from "../pages/parts/listing.js" */
import { byId, setAttributes } from "../dom.js";
import { nameDifficulty } from "../game/names.js";
import { boardPath, nextUnsolved } from "../pages/parts/listing.js";
import { lastPlayed } from "../store/unfinished.js";
import { t } from "../words.js";
import { pictureOf } from "./card.js";
import { chaptersOf, nameChapter } from "./chapters.js";

/** The board played last if it is half-finished, and else the next unsolved. @param {Listed[]} boards @param {Map<string, Result>} results */
export async function boardToContinue(boards, results) {
  const last = (await lastPlayed(boards.flatMap(({ code }) => results.get(code) ?? [])))?.result;
  const same = last && !last.solve ? boards.find(({ code }) => code === last.code) : undefined;
  return same && !last?.over ? same : (nextUnsolved(boards, results, last?.code) ?? same);
}

/**
 * @param {string} section
 * @param {{boards: Listed[], results: Map<string, Result>, next: Listed | undefined, nextSize: string | undefined}} place
 */
export function showOnward(section, { boards, results, next, nextSize }) {
  const pictured = next ?? boards.at(-1);
  byId("onward").hidden = !pictured;
  if (!pictured) return;
  byId("onward-picture").replaceChildren(pictureOf(pictured, results.get(pictured.code)));
  const chapter = chaptersOf(boards).find((chapter) => chapter.boards.includes(pictured)) ?? { number: 1 };
  byId("onward-title").textContent = next ? t("No. {number}", { number: next.number }) : t("All solved!");
  byId("onward-facts").textContent = next ? [nameChapter(chapter), nameDifficulty(next.difficulty)].join(" · ") : "";
  const hasBegun = boards.some(({ code }) => results.get(code)?.started);
  const href = next ? boardPath(section, next) : nextSize && `?size=${nextSize}`;
  byId("lead").textContent = !next ? t("Next size") : hasBegun ? t("Continue") : t("Start playing");
  setAttributes(byId("lead"), { href, hidden: !href });
}
