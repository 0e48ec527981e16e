// A numbered board's card: its picture, and how far the player has got.

/** @import {Board, Patch} from "../../game/code.js" */
/** @import {Result} from "../../game/results.js" */
/** @import {Listed} from "./listing.js" */
import { picture } from "../../board/picture.js";
import { make } from "../../dom.js";
import { decode } from "../../game/code.js";
import { capital, clockTime, nameSize } from "../../game/words.js";
import { boardPath } from "./listing.js";

let pictures = Promise.resolve();

/** @param {Result | undefined} result */
export function stateOf(result) {
  return result?.solve ? "solved" : result?.started ? "started" : "new";
}

/**
 * Pictures are the costly part, so each is drawn in a frame of its own, once it nears the screen.
 * @param {Board} board @param {Patch[] | undefined} patches
 */
function lazyPicture(board, patches) {
  const holder = make("div", { class: "holder", style: `aspect-ratio:${board.width}/${board.height}` });
  const watcher = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      watcher.disconnect();
      pictures = pictures
        .then(() => new Promise(requestAnimationFrame))
        .then(() => holder.append(picture(board, patches)));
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
  const measure = section === "shikaku" ? `Score ${listed.score}` : nameSize(board);
  const badge = result?.solve ? `Solved ${clockTime(result.solve.elapsed)}` : state === "started" ? "Started" : "";
  const link = make(
    "a",
    { href: boardPath(section, listed), class: `card ${state}` },
    lazyPicture(board, result?.patches),
    make("strong", {}, `No. ${listed.number}`),
    make("small", {}, badge || `${measure} · ${capital(listed.difficulty)}`),
  );
  return make("li", {}, link);
}
