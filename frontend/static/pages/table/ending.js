// What follows a board's last move: the ripple, the win sheet and the buttons of a finished board.

/** @import {Sitting} from "../../store/sitting.js" */
/** @import {Drawing} from "./drawing.js" */
/** @import {Context} from "./table.js" */
import { byId, enable, onPress } from "../../dom.js";
import { isShikaku } from "../../game/code.js";
import { remember } from "../../store/local.js";
import { showStreak } from "../shell.js";
import { explain } from "./aids.js";
import { openWinSheet } from "./win.js";

/** @param {Sitting} sitting @param {Drawing} drawing @param {Context} context @param {AbortSignal} signal */
export function offerEnding(sitting, drawing, context, signal) {
  const { game } = sitting;
  const sheet = byId("win", HTMLDialogElement);
  const showButtons = () => {
    const { over, solved } = game.position;
    byId("playing").hidden = over;
    byId("finished").hidden = !over;
    byId("results").hidden = !solved;
    for (const id of ["reveal", "marking"]) enable(id, !over);
  };
  showButtons();
  game.addEventListener("change", showButtons, { signal });
  game.addEventListener("move", async () => {
    if (!game.position.solved) return;
    drawing.prompt();
    drawing.view.ripple();
    if (!isShikaku(game.board)) remember("has-won", true);
    await openWinSheet(sitting, context);
    showStreak();
  });
  const results = () => {
    drawing.reset();
    openWinSheet(sitting, context);
  };
  onPress("results", results, signal);
  for (const id of ["play-again", "win-again"]) {
    const again = () => {
      sheet.close();
      sitting.playAgain();
      drawing.view.cell(drawing.gestures.cursor).focus({ preventScroll: true });
    };
    onPress(id, again, signal);
  }
  for (const id of ["explain", "win-explain"]) {
    const start = () => {
      sheet.close();
      explain(drawing);
    };
    onPress(id, start, signal);
  }
}
