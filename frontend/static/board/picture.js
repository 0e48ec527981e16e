// The parts that every drawing of a board is made of, and a still picture from them.

import { make, makeSvg } from "../dom.js";
/** @import {Board, Clue, Patch} from "../game/code.js" */
/** @import {Mark} from "../game/moves.js" */
import { isShikaku } from "../game/code.js";
import { coloursOf } from "../game/colours.js";
import { around, brokenRule, cluesIn } from "../game/rules.js";

/** @param {Board} board @param {Patch[]} patches */
export function picture(board, patches = [], { sums = false } = {}) {
  const colours = coloursOf(board);
  const clues = board.clues.map((clue, index) => {
    const holder = box("spot", [clue.row, clue.col, 1, 1]);
    holder.append(clueTile(clue, colours[index]));
    return holder;
  });
  const element = frame(
    board,
    ...patches.map((patch) => patchBox(board, colours, patch, sums ? patch : null)),
    ...clues,
  );
  element.classList.add("picture");
  element.setAttribute("aria-hidden", "true");
  return element;
}

/** @param {Board} board @param {Element[]} layers */
export function frame(board, ...layers) {
  const lines = makeSvg("svg", { class: "lines", preserveAspectRatio: "none", "aria-hidden": "true" }, makeSvg("path"));
  const surface = make("div", { class: "surface" }, lines, ...layers);
  const element = make("div", { class: `board ${isShikaku(board) ? "shikaku" : ""}` }, surface);
  resize(element, board);
  return element;
}

/** Rule a frame into columns and rows. @param {HTMLElement} element @param {{width: number, height: number}} size */
export function resize(element, { width, height }) {
  const across = Array.from({ length: height - 1 }, (_, row) => `M0 ${row + 1}H${width}`);
  const down = Array.from({ length: width - 1 }, (_, col) => `M${col + 1} 0V${height}`);
  element.style.cssText = `--cols:${width};--rows:${height}`;
  element.querySelector(".lines")?.setAttribute("viewBox", `0 0 ${width} ${height}`);
  element.querySelector(".lines path")?.setAttribute("d", [...across, ...down].join(""));
}

/** An element that lies over a rectangle of cells. @param {string} classes @param {Patch} patch */
export function box(classes, [row, col, height, width]) {
  return make("div", { class: `box ${classes}`, style: `--r:${row};--c:${col};--h:${height};--w:${width}` });
}

/** @param {Board} board @param {number[]} colours @param {Patch} patch @param {Patch | null} seen The same as it is seen, if it is to show its sum. */
export function patchBox(board, colours, patch, seen = null) {
  const [clue] = cluesIn(board, patch);
  const element = box(brokenRule(board, patch) ? "patch broken" : `patch hue${colours[clue]}`, patch);
  if (!seen) return element;
  const { row, col } = board.clues[clue] ?? {};
  // It lies at the bottom left, or wherever else the clue is not.
  const [down, across] = seen === patch ? [row - patch[0], col - patch[1]] : [col - patch[1], row - patch[0]];
  const corner = down < seen[2] - 1 ? "" : down ? "high" : across < (seen[3] - 1) / 2 ? "far" : "";
  const room = seen[2] === 1 && seen[3] === 2 ? 1.15 : seen[3];
  const attributes = { class: `sum ${corner}`, style: `--across:${room}`, translate: "no" };
  element.append(make("span", attributes, sumOf(seen)));
  element.classList.add("counted");
  return element;
}

/** Across, then down. @param {Patch} patch */
export function sumOf([, , height, width]) {
  return `${width} × ${height} = ${width * height}`;
}

/** @param {Clue} clue @param {number} colour */
export function clueTile({ shape, area }, colour) {
  const digits = String(area ?? "");
  const look = `clue ${shape} hue${colour} digits${digits.length}`;
  return make("span", { class: look, "aria-hidden": "true", translate: "no" }, digits);
}

/**
 * The pale ground of each clue's marks: one piece where they make a rectangle with the clue, and else cell by cell.
 * @param {Board} board @param {Mark[]} marks @returns {[clue: number, patch: Patch][]}
 */
export function washesOf(board, marks) {
  return [...new Set(marks.map((mark) => mark[2]))].flatMap((clue) => {
    const { row, col } = board.clues[clue];
    const own = marks.filter(([r, c, owner]) => owner === clue && (r !== row || c !== col));
    const cells = [[row, col], ...own].map(([r, c]) => /** @type {Patch} */ ([r, c, 1, 1]));
    const whole = around(cells);
    const pieces = whole[2] * whole[3] === cells.length ? [whole] : cells;
    return pieces.map((piece) => /** @type {[number, Patch]} */ ([clue, piece]));
  });
}
