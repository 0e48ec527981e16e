// A table's shortcuts. The keys that draw are gestures.

/** @import {Cell} from "../game/code.js" */
/** @import {Table} from "./table.js" */
import { inputInUse, isChord, letterOf, undoOrRedo } from "../board/input.js";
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
  const undo = (/** @type {KeyboardEvent} */ event) => {
    const tool = inUse === table && undoOrRedo(event);
    if (tool) table.use(tool);
  };
  document.addEventListener("keydown", undo, { signal });

  // Guidance follows the input in use, unless the message has something better to say.
  const guide = () => table.state.message?.tone === "plain" && !table.state.selection && table.showPrompt();
  window.addEventListener("input-in-use", guide, { signal });
  view.grid.addEventListener("focusin", ({ relatedTarget }) => {
    if (inputInUse() === "keys" && !view.grid.contains(/** @type {Node | null} */ (relatedTarget))) guide();
  });
  view.grid.addEventListener("keyup", ({ key }) => {
    if (key === "Tab" && table.state.message?.tone === "plain") table.speak(describeKeys());
  });
  view.grid.addEventListener("keydown", (event) => {
    if (event.key === "Escape") table.showPrompt();
    if (letterOf(event) === "n" && !isChord(event)) goToClue(table, event.shiftKey);
  });
}

/** Move to the next clue that has no patch, so that nobody has to listen to every cell. @param {Table} table @param {boolean} backwards */
function goToClue({ game: { board, position }, gestures, view }, backwards) {
  /** @type {(one: Cell, other: Cell) => number} In the order that they are seen. */
  const compare = (one, other) => {
    const [a, b] = [view.seen(one), view.seen(other)];
    return (a[0] - b[0] || a[1] - b[1]) * (backwards ? -1 : 1);
  };
  /** @type {Cell[]} */
  const cells = board.clues.map(({ row, col }) => [row, col]);
  const open = cells.filter((cell) => !patchAt(position, cell)).sort(compare);
  const next = open.find((cell) => compare(cell, gestures.cursor) > 0) ?? open[0];
  if (next) gestures.moveTo(next);
}
