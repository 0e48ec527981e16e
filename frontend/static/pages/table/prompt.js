// What the message says when nothing has just happened.

/** @import {Sitting} from "../../store/sitting.js" */
import { byId } from "../../dom.js";
import { isShikaku } from "../../game/code.js";
import { clockTime } from "../../game/words.js";
import { recall } from "../../store/local.js";
import { KEYS } from "./drawing.js";
import { say } from "./message.js";

const MARKING = "Pick a clue, then a cell that it must cover. Hold or right-click a mark to remove it.";
const firstVisit = document.getElementById("first-visit");

/** @param {Sitting} sitting @param {boolean} marking */
export function prompt({ game, stopwatch }, marking) {
  const { position, board, moves } = game;
  if (position.solved) return say("note", "Solved", `in ${clockTime(stopwatch.read())}.`);
  if (position.over) return say("note", "This is the solution.", "It does not count as a solve.");
  if (marking) return say("plain", "Marking.", MARKING);
  if (byId("stage").querySelector(":focus-visible")) return say("plain", "", KEYS);
  if (isShikaku(board)) return say("plain", "", "Drag a rectangle around each number, with that many cells.");
  if (firstVisit && !moves.length && !recall("has-won", false)) return say("plain", "", firstVisit);
  say("plain", "", "Drag around a clue. Tap a patch to remove it.");
}
