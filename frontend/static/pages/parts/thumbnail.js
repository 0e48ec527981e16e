// A board's picture in a list.

/** @import {Board, Patch} from "../../game/code.js" */
import { picture } from "../../board/picture.js";
import { make } from "../../dom.js";

let pictures = Promise.resolve();

/**
 * Pictures are the costly part, so each is drawn in a frame of its own, once it nears the screen.
 * @param {Board} board @param {() => Patch[] | Promise<Patch[]>} readPatches
 */
export function thumbnail(board, readPatches) {
  const holder = make("div", { class: "holder", style: `--cols:${board.width};--rows:${board.height}` });
  const watcher = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      watcher.disconnect();
      const loading = readPatches();
      pictures = pictures.then(async () => {
        const patches = await loading;
        await new Promise(requestAnimationFrame);
        holder.append(picture(board, patches));
      });
    },
    { rootMargin: "200px" },
  );
  watcher.observe(holder);
  return holder;
}
