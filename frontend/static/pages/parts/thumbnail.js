// A board's picture in a list.

/** @import {Board, Patch} from "../../game/code.js" */
import { picture } from "../../board/picture.js";
import { make } from "../../dom.js";

/** @type {WeakMap<Element, () => void>} */
const waiting = new WeakMap();
/** @type {IntersectionObserver | undefined} One for all: separate ones report in no order, so pictures would pop up at random. */
let watcher;
let pictures = Promise.resolve();

/** @param {IntersectionObserverEntry[]} entries */
function drawNear(entries) {
  for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
    watcher?.unobserve(target);
    waiting.get(target)?.();
    waiting.delete(target);
  }
}

/**
 * Pictures are the costly part, so each is drawn in a frame of its own, once it nears the screen.
 * @param {Board} board @param {() => Patch[] | Promise<Patch[]>} readPatches
 */
export function thumbnail(board, readPatches = () => []) {
  const holder = make("div", { class: "thumbnail", style: `--cols:${board.width};--rows:${board.height}` });
  waiting.set(holder, () => {
    const loading = readPatches();
    pictures = pictures.then(async () => {
      const patches = await loading;
      await new Promise(requestAnimationFrame);
      holder.append(picture(board, patches));
    });
  });
  watcher ??= new IntersectionObserver(drawNear, { rootMargin: "200px" });
  watcher.observe(holder);
  return holder;
}

/** In a square, so that boards of every shape line up. @param {Board} board @param {Patch[]} patches */
export function squareThumbnail(board, patches = []) {
  const inside = thumbnail(board, () => patches);
  return make("div", { class: "thumbnail-square" }, inside);
}
