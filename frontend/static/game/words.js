// How things are named to the player.

/** @import {Board, Cell, Clue, Patch} from "./code.js" */
/** @import {Move} from "./moves.js" */
/** @import {Rule} from "./rules.js" */
import { isShikaku } from "./code.js";
import { cluesIn } from "./rules.js";

const SHAPE_NEEDS = {
  square: "as wide as it is tall",
  wide: "wider than it is tall",
  tall: "taller than it is wide",
  freeform: "a rectangle",
};

/** @type {Record<string, string>} */
const DONE = { undo: "Undone.", redo: "Redone.", clear: "Cleared." };

/** @param {string} word */
export function capital(word) {
  return word[0].toUpperCase() + word.slice(1);
}

/** @param {number} count @param {string} noun */
export function counted(count, noun, plural = `${noun}s`) {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}

/** @param {number} milliseconds */
export function clockTime(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** @param {string} day @param {Intl.DateTimeFormatOptions} parts */
export function nameDay(day, parts = { weekday: "long", day: "numeric", month: "long", year: "numeric" }) {
  return new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}

/** @param {{width: number, height: number}} board */
export function nameSize(board) {
  return `${board.width}×${board.height}`;
}

/** @param {Board} board */
export function nameGame(board) {
  return isShikaku(board) ? "Shikaku" : "Patches";
}

/** Such as "Patches 7×7 Hard": the boards whose times compare. @param {Board} board @param {string | null} difficulty */
export function nameKind(board, difficulty) {
  return `${nameGame(board)} ${nameSize(board)} ${capital(difficulty ?? "ungraded")}`;
}

/** @param {Cell} cell */
export function nameCell([row, col]) {
  return `row ${row + 1}, column ${col + 1}`;
}

/** @param {Clue} clue */
export function nameClue({ shape, area }) {
  if (shape === "freeform") return area ? `clue ${area}` : "Freeform clue";
  return area ? `${capital(shape)} clue ${area}` : `${capital(shape)} clue`;
}

/** @param {Patch} patch */
export function namePatch([, , height, width]) {
  return `${width} wide by ${height} tall`;
}

/** @param {Board} board @param {Patch} patch @param {Rule} rule @returns {[title: string, text: string]} */
export function explainRule(board, patch, rule) {
  const inside = cluesIn(board, patch);
  if (rule === "no_clue") return ["No clue inside.", "Every patch holds exactly one clue."];
  if (rule === "several_clues")
    return ["Several clues inside.", `A patch holds one clue, and this has ${inside.length}.`];
  const { shape, area } = board.clues[inside[0]];
  if (rule === "wrong_shape") return ["Wrong shape.", `This clue needs a patch that is ${SHAPE_NEEDS[shape]}.`];
  return ["Wrong area.", `This clue needs ${counted(area ?? 0, "cell")}, and the patch has ${patch[2] * patch[3]}.`];
}

/** A patch with its place, for those who cannot see it. @param {Patch} patch */
export function locatePatch(patch) {
  return `${namePatch(patch)} from ${nameCell([patch[0], patch[1]])}`;
}

/** What a move did, and how far the board has got. @param {Board} board @param {Move} move @param {Patch[]} patches */
export function describeMove(board, move, patches) {
  const [added, removed] = [move.add?.[0], move.remove?.length ?? 0];
  const parts = [
    DONE[move.do],
    added && `Placed ${namePatch(added)}.`,
    removed && move.do !== "clear" && `Removed ${counted(removed, "patch", "patches")}.`,
    move.mark && `Marked ${counted(move.mark.length, "cell")}.`,
    move.unmark && !added && move.do !== "clear" && `Unmarked ${counted(move.unmark.length, "cell")}.`,
    `${patches.length} of ${counted(board.clues.length, "patch", "patches")}.`,
  ];
  return parts.filter(Boolean).join(" ");
}
