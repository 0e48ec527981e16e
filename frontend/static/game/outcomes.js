// What a stroke comes to. The preview and the release both ask here, so they cannot differ.

/** @import {Stroke} from "../board/stroke.js" */
/** @import {Board, Cell, Patch} from "./code.js" */
/** @import {Effects, Mark, Work} from "./moves.js" */
/** @import {Rule} from "./rules.js" */
import { markAt, marking, placing, strokeOwner } from "./effects.js";
import { around, between, brokenRule, cellsOf, cluesIn, holds, isTooSmall, overlap } from "./rules.js";

/**
 * @typedef {object} Outcome
 * @property {"patch" | "unfinished" | "marks" | "mistake"} kind
 * @property {Patch} patch
 * @property {Rule | "on_patch"} [rule] What a mistake breaks.
 * @property {Effects} effects For a mistake, what keeping it would do.
 */

/**
 * A stroke is read in the first way that gives a legal patch, and else in the way most likely meant.
 * @param {Board} board @param {Work} work @param {Stroke} stroke
 * @param {{grows: boolean}} options Whether a rectangle that is too small stays as marks, to be grown.
 * @returns {Outcome}
 */
export function drawingOutcome(board, work, stroke, { grows }) {
  const { from, to, far } = stroke;
  const plain = between(from, to);
  const start = clueOn(board, from) ?? (grows ? markAt(work, from)?.[2] : undefined);
  /** @type {Cell[]} */
  const corners = [start === undefined ? from : far];
  // A finger may slip over its start, so a far side that no patch could hold may be let go, one axis at a time.
  if (start !== undefined && !isTooSmall(board, between(far, to)))
    corners.push([from[0], far[1]], [far[0], from[1]], from);
  const drawn = corners.map((corner) => between(corner, to));
  const owner = cluesIn(board, plain)[0] ?? start ?? markAt(work, to)?.[2];
  const own = grows ? work.marks.filter((mark) => mark[2] === owner) : [];
  const grown = own.length ? drawn.map((patch) => grow(board, own, patch)) : [];
  const isFromIt = start === owner;
  const readings = isFromIt ? [...grown, ...drawn] : [...drawn, ...grown];

  const legal = readings.find((patch) => !brokenRule(board, patch));
  if (legal) return { kind: "patch", patch: legal, effects: placing(board, work, legal) };
  // Marks never take the place of a patch.
  const canStay = (/** @type {Patch} */ patch) =>
    isTooSmall(board, patch) && !work.patches.some((other) => overlap(other, patch));
  const small = grows && (isFromIt ? [readings[0]] : [...grown.slice(0, 1), drawn[0]]).find(canStay);
  if (small) return { kind: "unfinished", patch: small, effects: markingOnly(board, work, small) };
  const [patch] = readings;
  return { kind: "mistake", patch, rule: brokenRule(board, patch) ?? undefined, effects: placing(board, work, patch) };
}

/** The same in marking mode. @param {Board} board @param {Work} work @param {Stroke} stroke @returns {Outcome} */
export function markingOutcome(board, work, { from, to, far }) {
  const corner = clueOn(board, from) === undefined ? from : far;
  const patch = between(corner, to);
  const owner = strokeOwner(board, work, corner, to);
  if (typeof owner === "string") return { kind: "mistake", patch, rule: owner, effects: {} };
  const effects = marking(board, work, owner, patch);
  return effects.add ? { kind: "patch", patch: effects.add[0], effects } : { kind: "marks", patch, effects };
}

/** @param {Board} board @param {Cell} cell @returns {number | undefined} */
function clueOn(board, cell) {
  return cluesIn(board, between(cell, cell))[0];
}

/** The least rectangle around a patch, one clue's marks and that clue. @param {Board} board @param {Mark[]} marks @param {Patch} patch */
function grow(board, marks, patch) {
  const { row, col } = board.clues[marks[0][2]];
  return around([patch, [row, col, 1, 1], ...marks.map(([r, c]) => between([r, c], [r, c]))]);
}

/** Make a rectangle's cells the only marks of its clue. @param {Board} board @param {Work} work @param {Patch} patch @returns {Effects} */
function markingOnly(board, work, patch) {
  const [owner] = cluesIn(board, patch);
  const { row, col } = board.clues[owner];
  const fresh = cellsOf(patch).filter((cell) => String(cell) !== `${row},${col}` && markAt(work, cell)?.[2] !== owner);
  return {
    mark: fresh.map((cell) => /** @type {Mark} */ ([...cell, owner])),
    unmark: work.marks.filter((mark) => mark[2] === owner && !holds(patch, mark[0], mark[1])),
  };
}
