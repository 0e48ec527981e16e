// Tells the host's totals of a daily that a newcomer plays. Nothing else reaches the server before a first solve.

import { orNull, post } from "../api.js";
import { findPlayer, playerId } from "../store/account.js";

/** @param {import("../game/game.js").Game} game @param {string} date */
export function countFirstPlay(game, date) {
  /** @param {"started" | "solved"} event */
  const count = (event) => orNull(post("first-plays/", { event, date }, { outlivesPage: true }));
  let isBegun = game.moves.length > 0;
  game.addEventListener("move", async () => {
    if (playerId()) return;
    if (game.position.solved) count("solved");
    if (isBegun) return;
    isBegun = true;
    if (!(await findPlayer())) count("started");
  });
}
