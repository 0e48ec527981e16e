// Turns gestures into moves by the rules. Every mode draws through this.

/** @import {Listener} from "../board/gestures.js" */
/** @import {Cell, Patch} from "../game/code.js" */
/** @import {Table} from "./table.js" */
import { isShikaku } from "../game/code.js";
import { markAt, marking, patchAt, placing, strokeOwner } from "../game/effects.js";
import { explainRule, namePatch } from "../game/names.js";
import { between, brokenRule } from "../game/rules.js";
import { settings } from "../store/settings.js";
import { t, tn } from "../words.js";

/** @param {Table} table @returns {Listener} */
export function drawingOn(table) {
  return {
    isActive: () => !table.state.locked && !table.game.position.over,
    isPanning: () => table.zoom.panning,
    tap: (cell) => !table.state.marking && removePatch(table, cell),
    preview: (from, to, aloud) => preview(table, from, to, aloud),
    commit: (from, to) => (table.state.marking ? mark(table, from, to) : place(table, between(from, to))),
    cancel: () => table.update({ selection: null }),
    erase: (cell) => removePatch(table, cell) || unmark(table, cell),
    hold: (cell) => unmark(table, cell),
  };
}

/** @param {Table} table @param {Cell} from @param {Cell} to @param {boolean} aloud */
function preview(table, from, to, aloud) {
  const { board, position } = table.game;
  const isMarking = table.state.marking;
  const patch = between(from, to);
  const isCorner = patch[2] * patch[3] === 1;
  const isFaulty = isMarking ? typeof strokeOwner(board, position, from, to) === "string" : !!brokenRule(board, patch);
  table.update({ selection: { patch, tone: isCorner ? "corner" : isFaulty ? "broken" : "" } });
  if (!aloud) return;
  if (isCorner && isMarking && isFaulty) {
    table.gestures.cancel();
    return mark(table, from, to);
  }
  const next = isMarking ? t("Now pick the cell to mark up to.") : t("Now pick the opposite corner.");
  table.showMessage({ tone: "plain", text: isCorner ? next : describeSelection(patch, isFaulty) });
}

/** @param {Patch} patch @param {boolean} isFaulty */
function describeSelection(patch, isFaulty) {
  const [cells, named] = [patch[2] * patch[3], { patch: namePatch(patch) }];
  if (!isFaulty) return tn("{patch}, {count} cell.", "{patch}, {count} cells.", cells, named);
  return tn("{patch}, {count} cell, breaks a rule.", "{patch}, {count} cells, breaks a rule.", cells, named);
}

/** @param {Table} table @param {Patch} patch */
function place(table, patch) {
  const { board, position } = table.game;
  const rule = brokenRule(board, patch);
  const isThere = position.patches.some((other) => String(other) === String(patch));
  if ((rule && patch[2] * patch[3] === 1) || (isThere && !rule)) return table.showPrompt();
  const { mistakes } = settings();
  const keeps = mistakes === "auto" ? isShikaku(board) : mistakes === "keep";
  if (rule && !keeps) table.view.shake(patch);
  else if (!isThere) table.game.make("place", placing(board, position, patch));
  if (rule) table.showMessage({ tone: "mistake", ...explainRule(board, patch, rule) });
}

/** @param {Table} table @param {Cell} from @param {Cell} to */
function mark(table, from, to) {
  const { board, position } = table.game;
  const owner = strokeOwner(board, position, from, to);
  if (typeof owner === "string") {
    const faults = {
      no_clue: t("Start from a clue, or from a cell that is marked for it."),
      several_clues: t("Marks belong to one clue, and these cells hold another."),
      on_patch: t("A patch covers some of those cells."),
    };
    table.view.shake(between(from, to));
    return table.showMessage({ tone: "mistake", title: t("Not marked."), text: faults[owner] });
  }
  const effects = marking(board, position, owner, between(from, to));
  if (effects.add || effects.mark?.length) table.game.make("mark", effects);
  else table.showPrompt();
}

/** @param {Table} table @param {Cell} cell */
function removePatch({ game }, cell) {
  const patch = patchAt(game.position, cell);
  if (patch) game.make("remove", { remove: [patch] });
  return Boolean(patch);
}

/** @param {Table} table @param {Cell} cell */
function unmark({ game }, cell) {
  const found = markAt(game.position, cell);
  if (found) game.make("mark", { unmark: [found] });
  return Boolean(found);
}
