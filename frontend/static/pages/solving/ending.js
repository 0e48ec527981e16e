// What follows a board's last move: the ripple, the win sheet and the buttons of a finished board.

/** @import {Board} from "../../game/code.js" */
/** @import {SavedGame} from "../../store/saved-game.js" */
/** @import {Table} from "../../table/table.js" */
/** @import {Context} from "./board.js" */
import { isShikaku } from "../../game/code.js";
import { remember } from "../../store/local.js";
import { explain } from "../../table/aids.js";
import { showStreak } from "../shell.js";
import { prepareListeners } from "./solved.js";
import { openWinSheet } from "./win.js";

/** @param {Table} table @param {SavedGame} saved @param {Context} context */
export function offerEnding(table, saved, context) {
  const { game } = table;
  game.addEventListener("move", prepareListeners, { once: true }); // So that the win need not wait for them.
  game.addEventListener("move", async () => {
    if (!game.position.solved) return;
    table.showPrompt();
    table.view.ripple();
    rememberWin(game.board);
    await openWinSheet(table, saved, context);
    showStreak();
  });
  table.onPress("results", () => {
    table.reset();
    openWinSheet(table, saved, context);
  });
  table.onPress("play-again", () => {
    saved.playAgain();
    table.focus();
  });
  table.onPress("explain", () => explain(table));
  // A review leads here.
  if (location.hash === "#steps" && game.position.over) explain(table);
}

/** Returns the class that theme.js gives to pages from now on. @param {Board} board */
export function rememberWin(board) {
  const name = isShikaku(board) ? "has-won-shikaku" : "has-won";
  remember(name, true);
  return name;
}
