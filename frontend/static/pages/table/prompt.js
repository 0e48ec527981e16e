// What the message says when nothing has just happened.

/** @import {Sitting} from "../../store/sitting.js" */
import { clueTile } from "../../board/picture.js";
import { byId, make } from "../../dom.js";
import { isShikaku, SHAPES } from "../../game/code.js";
import { capital, clockTime } from "../../game/words.js";
import { recall } from "../../store/local.js";
import { KEYS } from "./drawing.js";
import { say } from "./message.js";

const MARKING = "Pick a clue, then a cell that it must cover. Hold or right-click a mark to remove it.";
const FIRST_VISIT = "Fill the grid: drag a rectangle around each clue, in its shape. A number is its count of cells.";

/** @param {Sitting} sitting @param {boolean} marking */
export function prompt({ game, stopwatch }, marking) {
  const { position, board, moves } = game;
  if (position.solved) return say("note", "Solved", `in ${clockTime(stopwatch.read())}.`);
  if (position.over) return say("note", "This is the solution.", "It does not count as a solve.");
  if (marking) return say("plain", "Marking.", MARKING);
  if (byId("stage").querySelector(":focus-visible")) return say("plain", "", KEYS);
  if (isShikaku(board)) return say("plain", "", "Drag a rectangle around each number, with that many cells.");
  if (moves.length || recall("has-won", false))
    return say("plain", "", "Drag around a clue. Tap a patch to remove it.");
  say("plain", "", clueKey(), FIRST_VISIT);
}

function clueKey() {
  const items = SHAPES.map((shape, colour) =>
    make("span", {}, clueTile({ row: 0, col: 0, shape, area: null }, colour), capital(shape)),
  );
  return make("span", { class: "key", "aria-hidden": "true" }, ...items);
}
