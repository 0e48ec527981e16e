// The sheet that ends a run.

/** @import {Run} from "./clock.js" */
import { aloud, byId, make } from "../dom.js";
import { MAIN_GAME, traitsOf } from "../game/games.js";
import { nameGame } from "../game/names.js";
import { share } from "../pages/parts/sharing.js";
import { offerReview } from "../review/timed.js";
import { route, unprefixed } from "../routes.js";
import { formatTime, t, tn } from "../words.js";

/**
 * @param {Run} run
 * @param {{how: "timeout" | "quit" | "away", bestBefore: number | undefined, runAgain: () => unknown}} ending
 *   With no best to go by, the sheet claims none.
 */
export function openEndSheet({ id, game, pace, solved, times_ms, board }, { how, bestBefore, runAgain }) {
  const titles = { timeout: t("Time is up"), quit: t("Run over"), away: t("Your last run") };
  const title = solved > (bestBefore ?? Infinity) ? t("A new best!") : titles[how];
  byId("end-away").hidden = how !== "away";
  byId("end-title").replaceChildren(title, aloud(tn("{count} board solved", "{count} boards solved", solved)));
  byId("end-score").textContent = String(solved);
  byId("end-best").textContent = bestBefore === undefined ? "–" : String(Math.max(bestBefore, solved));
  byId("end-times").replaceChildren(...times_ms.map((time) => make("li", {}, formatTime(time))));
  byId("leisure", HTMLAnchorElement).href = route("board", { code: board.code });
  const course = [...(game === MAIN_GAME ? [] : [nameGame(game)]), pace === "relaxed" ? t("relaxed") : t("standard")];
  const named = { site: document.body.dataset.site ?? "", pace: course.join(" · ") };
  const score = tn(
    "{site} Beat the Clock ({pace}): {count} board",
    "{site} Beat the Clock ({pace}): {count} boards",
    solved,
    named,
  );
  const text = `${score}\n${location.origin}${unprefixed(route("clock"))}${traitsOf(game).query}`;
  byId("share").onclick = () => share(text, byId("share"));
  offerReview(byId("end-review"), "run", id);
  byId("again").onclick = runAgain;
  byId("end", HTMLDialogElement).showModal();
}
