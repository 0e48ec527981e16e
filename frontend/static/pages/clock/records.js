// The player's best at each pace, and the sheet that ends a run.

/** @import {Run} from "../clock.js" */
import { aloud, byId, make } from "../../dom.js";
import { clockTime, counted } from "../../game/words.js";
import { share } from "../parts/sharing.js";

/** @type {Record<string, number>} */
const bests = {};

/** True if the score is a new best. @param {string} pace @param {number} score */
export function noteBest(pace, score) {
  if (score <= (bests[pace] ?? 0)) return false;
  bests[pace] = score;
  byId(`best-${pace}`).textContent = `Best: ${score}`;
  return true;
}

/** @param {Run} run @param {() => unknown} runAgain */
export function openEndSheet({ pace, solved, times_ms, board }, runAgain) {
  const title = noteBest(pace, solved) ? "A new best!" : "Time is up";
  byId("end-title").replaceChildren(title, aloud(`${counted(solved, "board")} solved`));
  byId("end-score").textContent = String(solved);
  byId("end-best").textContent = String(bests[pace] ?? 0);
  byId("end-times").replaceChildren(...times_ms.map((time) => make("li", {}, clockTime(time))));
  byId("leisure", HTMLAnchorElement).href = `/b/${board.code}/`;
  const text = `${document.body.dataset.site} Beat the Clock (${pace}): ${counted(solved, "board")}\n${location.origin}/clock/`;
  byId("share").onclick = () => share(text, byId("share"));
  byId("again").onclick = runAgain;
  byId("end", HTMLDialogElement).showModal();
}
