// The switch between a day's two dailies. The styles show it over the cover, and this once the board is over.

import { byId, partsOf } from "../dom.js";
/** @import {Game} from "../game/game.js" */
import { GAMES } from "../game/games.js";
import { withProgress } from "../pages/shell.js";
import { today } from "../store/account.js";
import { dailyRecord } from "../store/progress.js";

/** @param {Game} game */
export function offerGames(game) {
  const bar = byId("games");
  const show = () => bar.classList.toggle("after", game.position.over);
  show();
  // It makes room for itself, so after a win it waits for the sheet to close, and the board stays still.
  byId("win").addEventListener("close", show);
  let pending = 0;
  game.addEventListener("change", () => {
    pending = window.setTimeout(show);
  });
  game.addEventListener("move", () => game.position.solved && clearTimeout(pending));
  const markSolved = async () => {
    for (const name of GAMES) {
      const tick = partsOf(bar)[`${name}-solved`];
      tick.hidden = !(await dailyRecord(name)).days.get(tick.dataset.day ?? today())?.solve;
    }
  };
  withProgress(markSolved);
  byId("win").addEventListener("close", markSolved);
}
