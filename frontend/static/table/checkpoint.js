// Trying an idea: patches drawn after a checkpoint are tentative until they are kept or discarded.

/** @import {Checkpoint} from "../game/checkpoint.js" */
/** @import {SavedGame} from "../store/saved-game.js" */
/** @import {Table} from "./table.js" */
import { checkpointAfter, goingBack, workAt } from "../game/checkpoint.js";
import { hasEffect } from "../game/effects.js";
import { recallOwn, rememberOwn } from "../store/personal.js";
import { t } from "../words.js";

/** @param {Table} table @param {SavedGame} saved */
export function offerCheckpoint(table, saved) {
  const { game, signal } = table;
  const name = /** @type {const} */ (`checkpoint-${saved.save.code}`);
  /** @type {Partial<Checkpoint>} */
  let checkpoint = recallOwn(name, {});
  /** @param {Partial<Checkpoint> | null} next */
  const store = (next) => {
    checkpoint = next ?? {};
    rememberOwn(name, next);
  };
  const show = () => {
    if (game.position.over && checkpoint.round === saved.save.round) store(null);
    const work = checkpoint.round ? workAt(game.board, saved.save.round, game.moves, checkpoint) : null;
    const hasChanged = !work !== !table.state.checkpoint;
    table.update({ checkpoint: work });
    if (hasChanged) table.showPrompt();
  };
  /** The button that was pressed is gone, so the focus goes to the board. @param {string} part @param {() => void} act */
  const onPress = (part, act) =>
    table.onPress(part, () => {
      if (!table.gestures.listener.isActive()) return;
      table.gestures.cancel();
      act();
      table.focus();
    });
  /** @param {string} title */
  const close = (title) => {
    store(null);
    show();
    table.showMessage({ tone: "note", title, text: t("The checkpoint is gone.") });
  };

  onPress("checkpoint", () => {
    store(checkpointAfter(saved.save.round, game.moves));
    show();
  });
  onPress("keep", () => close(t("Kept.")));
  onPress("discard", () => {
    const effects = goingBack(game.position, table.state.checkpoint ?? game.position);
    if (!hasEffect(effects)) return close(t("Nothing to discard."));
    store({ ...checkpoint, discard: game.moves.length });
    game.make("clear", effects);
    table.showMessage({ tone: "note", title: t("Back at the checkpoint."), text: t("Undo brings your try back.") });
  });
  const followOtherTab = (/** @type {StorageEvent} */ { key }) => {
    if (!key?.endsWith(name)) return;
    checkpoint = recallOwn(name, {});
    show();
  };
  window.addEventListener("storage", followOtherTab, { signal });
  game.addEventListener("change", show, { signal });
  show();
}
