// The player's best at each pace, and the sheet that ends a run.

/** @import {Run} from "../clock.js" */
import { aloud, byId, make } from "../../dom.js";
import { route } from "../../routes.js";
import { formatTime, t, tn } from "../../words.js";
import { share } from "../parts/sharing.js";

/** @type {Record<string, number>} */
const bests = {};

/** True if the score is a new best. @param {string} pace @param {number} score */
export function noteBest(pace, score) {
  if (score <= (bests[pace] ?? 0)) return false;
  bests[pace] = score;
  byId(`best-${pace}`).textContent = t("Best: {score}", { score });
  return true;
}

/** @param {Run} run @param {() => unknown} runAgain */
export function openEndSheet({ pace, solved, times_ms, board }, runAgain) {
  const title = noteBest(pace, solved) ? t("A new best!") : t("Time is up");
  byId("end-title").replaceChildren(title, aloud(tn("{count} board solved", "{count} boards solved", solved)));
  byId("end-score").textContent = String(solved);
  byId("end-best").textContent = String(bests[pace] ?? 0);
  byId("end-times").replaceChildren(...times_ms.map((time) => make("li", {}, formatTime(time))));
  byId("leisure", HTMLAnchorElement).href = route("board", { code: board.code });
  const named = { site: document.body.dataset.site ?? "", pace: pace === "relaxed" ? t("relaxed") : t("standard") };
  const score = tn(
    "{site} Beat the Clock ({pace}): {count} board",
    "{site} Beat the Clock ({pace}): {count} boards",
    solved,
    named,
  );
  const text = `${score}\n${location.origin}${route("clock")}`;
  byId("share").onclick = () => share(text, byId("share"));
  byId("again").onclick = runAgain;
  byId("end", HTMLDialogElement).showModal();
}
