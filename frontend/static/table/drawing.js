// Turns gestures into moves by the rules. Every mode draws through this.

/** @import {Listener} from "../board/gestures.js" */
/** @import {Stroke} from "../board/stroke.js" */
/** @import {Cell} from "../game/code.js" */
/** @import {Outcome} from "../game/outcomes.js" */
/** @import {Table} from "./table.js" */
import { inputInUse } from "../board/input.js";
import { make } from "../dom.js";
import { isShikaku } from "../game/code.js";
import { hasEffect, markAt, patchAt } from "../game/effects.js";
import { explainRule, explainTooSmall, namePatch } from "../game/names.js";
import { drawingOutcome, markingOutcome } from "../game/outcomes.js";
import { settings } from "../store/settings.js";
import { t, tn } from "../words.js";
import { cue } from "./feedback.js";

const TONES = { patch: "", marks: "", unfinished: "unfinished", mistake: "broken" };

/** @param {Table} table @returns {Listener} */
export function drawingOn(table) {
  const { game } = table;
  return {
    isActive: () => !table.state.locked && !table.state.cover && !game.position.over,
    isPanning: () => table.zoom.panning,
    tap: (cell) => !table.state.marking && removePatch(table, cell),
    again: (cell) => !table.state.marking && removeMarks(table, cell),
    preview: (stroke, aloud) => preview(table, stroke, aloud),
    commit: (stroke) => commit(table, outcomeOf(table, stroke)),
    cancel: () => table.update({ selection: null }),
    erase: (cell) => removePatch(table, cell) || unmark(table, cell),
    // Outside marking mode, a finger that rests on a mark is about to grow it.
    hold: (cell, isClick) => (isClick || table.state.marking) && unmark(table, cell),
  };
}

/** @param {Table} table */
function keepsMistakes({ game }) {
  const { mistakes } = settings();
  return mistakes === "auto" ? isShikaku(game.board) : mistakes === "keep";
}

/** @param {Table} table @param {Stroke} stroke */
function outcomeOf(table, stroke) {
  const { board, position } = table.game;
  if (table.state.marking) return markingOutcome(board, position, stroke);
  return drawingOutcome(board, position, stroke, { grows: !isShikaku(board) && !keepsMistakes(table) });
}

/** @param {Table} table @param {Stroke} stroke @param {boolean} aloud */
function preview(table, stroke, aloud) {
  const outcome = outcomeOf(table, stroke);
  const { kind, patch } = outcome;
  table.update({ selection: { patch, tone: patch[2] * patch[3] === 1 ? "corner" : TONES[kind] } });
  if (!aloud) return;
  if (String([stroke.to, stroke.far]) !== String([stroke.from, stroke.from])) {
    return guide(table, describeSelection(table, outcome));
  }
  if (table.state.marking && kind === "mistake") {
    table.gestures.cancel();
    return commit(table, outcome);
  }
  guide(table, askForSecondCell(table, stroke.from));
}

/** A hint's reason stays in sight while the player picks the cells of its patch. @param {Table} table @param {string} [text] */
function guide(table, text) {
  if (table.state.message?.stays) return text && table.speak(text);
  return text ? table.showMessage({ tone: "plain", text }) : table.showPrompt();
}

/** @param {Table} table @param {Cell} first */
function askForSecondCell({ state, game }, first) {
  if (state.marking) return t("Now pick the cell to mark up to.");
  if (markAt(game.position, first)) return t("Now pick a cell to add, or this one again to remove the marks.");
  return t("Now pick the opposite corner.");
}

/** @param {Table} table @param {Outcome} outcome */
function describeSelection({ view }, { kind, patch }) {
  const [cells, named] = [patch[2] * patch[3], { patch: namePatch(view.seen(patch)) }];
  if (kind === "unfinished")
    return tn("{patch}, {count} cell, too small so far.", "{patch}, {count} cells, too small so far.", cells, named);
  if (kind !== "mistake") return tn("{patch}, {count} cell.", "{patch}, {count} cells.", cells, named);
  return tn("{patch}, {count} cell, breaks a rule.", "{patch}, {count} cells, breaks a rule.", cells, named);
}

/** @param {Table} table @param {Outcome} outcome */
function commit(table, outcome) {
  const { kind, patch, rule, effects } = outcome;
  const { game, state } = table;
  if (rule && (state.marking || rule === "on_patch")) return refuseMarks(table, outcome);
  if (!state.marking && kind !== "patch" && patch[2] * patch[3] === 1) return guide(table);
  const isThere = game.position.patches.some((other) => String(other) === String(patch));
  if (rule && !keepsMistakes(table)) refuse(table, patch);
  else if (isThere || !hasEffect(effects)) guide(table);
  else {
    game.make(state.marking || kind === "unfinished" ? "mark" : "place", effects);
    if (effects.remove?.length && !game.position.over && table.state.message?.tone === "plain")
      sayReplaced(table, effects.remove.length);
  }
  if (rule) table.showMessage({ tone: "mistake", ...explainRule(game.board, patch, rule) });
  if (kind !== "unfinished") return;
  const more = inputInUse() === "keys" ? t("Press Enter on it to add more.") : t("Drag from it to add more.");
  const text = make("span", {}, explainTooSmall(game.board, patch), " ", make("span", { class: "advice" }, more));
  table.showMessage({ tone: "plain", title: t("Too small so far."), text });
}

/** @param {Table} table @param {number} count */
function sayReplaced(table, count) {
  const title = tn("Replaced {count} patch.", "Replaced {count} patches.", count);
  const text = tn("Undo brings it back.", "Undo brings them back.", count);
  table.showMessage({ tone: "plain", title, text, spoken: table.state.message?.spoken });
}

/** @param {Table} table @param {Outcome} outcome */
function refuseMarks(table, { patch, rule }) {
  refuse(table, patch);
  let text = t("Start from a clue, or from a cell that is marked for it.");
  if (rule === "several_clues") text = t("Marks belong to one clue, and these cells hold another.");
  if (rule === "on_patch") text = t("A patch covers some of those cells.");
  table.showMessage({ tone: "mistake", title: t("Not marked."), text });
}

/** @param {Table} table @param {Outcome["patch"]} patch */
function refuse({ view }, patch) {
  view.shake(patch);
  cue("refused");
}

/** @param {Table} table @param {Cell} cell */
function removePatch({ game }, cell) {
  const patch = patchAt(game.position, cell);
  if (patch) game.make("remove", { remove: [patch] });
  return Boolean(patch);
}

/** Remove all the marks of the clue that a cell is marked for. @param {Table} table @param {Cell} cell */
function removeMarks({ game }, cell) {
  const found = markAt(game.position, cell);
  if (found) game.make("mark", { unmark: game.position.marks.filter((mark) => mark[2] === found[2]) });
  return Boolean(found);
}

/** @param {Table} table @param {Cell} cell */
function unmark({ game }, cell) {
  const found = markAt(game.position, cell);
  if (found) game.make("mark", { unmark: [found] });
  return Boolean(found);
}
