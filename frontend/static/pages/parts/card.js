// A numbered board's card: its picture, and how far the player has got.

/** @import {Board} from "../../game/code.js" */
/** @import {Result} from "../../store/results.js" */
/** @import {Listed} from "./listing.js" */
import { picture } from "../../board/picture.js";
import { make } from "../../dom.js";
import { decode } from "../../game/code.js";
import { nameDifficulty, nameSize } from "../../game/names.js";
import { resultOf, timeThatCounts } from "../../game/results.js";
import { roundsOf } from "../../store/progress.js";
import { formatTime, t } from "../../words.js";
import { boardPath } from "./listing.js";

let pictures = Promise.resolve();

/** @param {Result | undefined} result */
export function stateOf(result) {
  return result?.solve ? "solved" : result?.started ? "started" : "new";
}

/**
 * Pictures are the costly part, so each is drawn in a frame of its own, once it nears the screen.
 * @param {Board} board @param {Result | undefined} result
 */
function lazyPicture(board, result) {
  const holder = make("div", { class: "holder", style: `aspect-ratio:${board.width}/${board.height}` });
  const watcher = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      watcher.disconnect();
      const loading = result?.started ? roundsOf(result.code) : [];
      pictures = pictures.then(async () => {
        const rounds = await loading;
        await new Promise(requestAnimationFrame);
        holder.append(picture(board, rounds.length ? resultOf(rounds).patches : []));
      });
    },
    { rootMargin: "200px" },
  );
  watcher.observe(holder);
  return holder;
}

/** @param {string} section @param {Listed} listed @param {Result | undefined} result */
export function card(section, listed, result) {
  const board = decode(listed.code);
  const state = stateOf(result);
  const measure = section === "shikaku" ? t("Score {score}", { score: listed.score }) : nameSize(board);
  const time = timeThatCounts(result);
  const solved = time === null ? t("Solved") : t("Solved {time}", { time: formatTime(time) });
  const badge = result?.solve ? solved : state === "started" && t("Started");
  const link = make(
    "a",
    { href: boardPath(section, listed), class: `card ${state}` },
    lazyPicture(board, result),
    make("strong", {}, t("No. {number}", { number: listed.number })),
    make("small", {}, badge || `${measure} · ${nameDifficulty(listed.difficulty)}`),
  );
  return make("li", {}, link);
}
