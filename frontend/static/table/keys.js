// A table's shortcuts. The keys that draw are gestures.

/** @import {Cell} from "../game/code.js" */
/** @import {Table} from "./table.js" */
import { patchAt } from "../game/effects.js";
import { t } from "../words.js";

/** @type {Table | undefined} Of several on a page, undo goes to the one that was touched last. */
let inUse;

export function describeKeys() {
  return t("Arrows move, and N goes to the next clue. Enter sets a corner, then places the patch. Backspace removes.");
}

/** @param {Table} table */
export function listenForKeys(table) {
  const { root, signal, view } = table;
  const take = () => {
    inUse = table;
  };
  if (!inUse || inUse.signal.aborted) take();
  for (const type of ["pointerdown", "focusin"]) root.addEventListener(type, take, { signal });
  document.addEventListener("keydown", (event) => inUse === table && undoOrRedo(table, event), { signal });

  // Arriving by Tab brings up the keys, unless the message has something better to say.
  view.grid.addEventListener("keyup", ({ key }) => {
    if (key !== "Tab" || table.state.message?.tone !== "plain") return;
    table.showPrompt();
    table.speak(describeKeys());
  });
  view.grid.addEventListener("keydown", ({ key, shiftKey, ctrlKey, metaKey, altKey }) => {
    if (key === "Escape") table.showPrompt();
    if (key.toLowerCase() === "n" && !(ctrlKey || metaKey || altKey)) goToClue(table, shiftKey);
  });
}

/** @param {Table} table @param {KeyboardEvent} event */
function undoOrRedo(table, event) {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  table.use(key === "y" || event.shiftKey ? "redo" : "undo");
}

/** Move to the next clue that has no patch, so that nobody has to listen to every cell. @param {Table} table @param {boolean} backwards */
function goToClue({ game: { board, position }, gestures }, backwards) {
  /** @type {Cell[]} */
  const cells = board.clues.map(({ row, col }) => [row, col]);
  const open = cells.filter((cell) => !patchAt(position, cell));
  if (backwards) open.reverse();
  const [row, col] = gestures.cursor;
  const next = open.find((cell) => Math.sign(cell[0] - row || cell[1] - col) === (backwards ? -1 : 1)) ?? open[0];
  if (next) gestures.moveTo(next);
}
