// What the message says when nothing has just happened.

/** @import {SavedGame} from "../../store/saved-game.js" */
/** @import {Message} from "../../table/message.js" */
/** @import {Table} from "../../table/table.js" */
import { inputInUse } from "../../board/input.js";
import { partsOf, withBold } from "../../dom.js";
import { isShikaku } from "../../game/code.js";
import { recall } from "../../store/local.js";
import { describeKeys } from "../../table/keys.js";
import { formatTime, t } from "../../words.js";

/** @type {WeakMap<HTMLElement, HTMLElement>} The page brings the newcomer's rule once, and later boards use it too. */
const firstVisits = new WeakMap();

/** @param {Pick<SavedGame, "game" | "stopwatch" | "save">} saved @param {HTMLElement} root @returns {(table: Table) => Message} */
export function promptFor(saved, root) {
  const { game, stopwatch } = saved;
  const firstVisit = firstVisits.get(root) ?? partsOf(root)["first-visit"];
  firstVisits.set(root, firstVisit);
  return ({ state, view, zoom }) => {
    const { position, board } = game;
    if (position.solved && root.dataset.timer === "hidden") return { tone: "note", title: t("Solved."), text: "" };
    if (position.solved) {
      const named = { time: formatTime(stopwatch.read()) };
      const text =
        saved.save.round > 1 ? t("<b>Replay solved</b> in {time}.", named) : t("<b>Solved</b> in {time}.", named);
      return { tone: "note", text: withBold(text) };
    }
    if (position.over)
      return { tone: "note", title: t("This is the solution."), text: t("It does not count as a solve.") };
    if (state.marking) return { tone: "plain", title: t("Marking."), text: describeMarking() };
    if (state.checkpoint) return { tone: "plain", title: t("Checkpoint set."), text: t("Try an idea.") };
    if (inputInUse() === "keys" && view.grid.contains(document.activeElement))
      return { tone: "plain", text: describeKeys() };
    if (isShikaku(board) && !position.patches.length && zoom.isTooSmallToRead())
      return { tone: "plain", text: t("Zoom in, then drag a rectangle around each number, with that many cells.") };
    if (isShikaku(board))
      return { tone: "plain", text: t("Drag a rectangle around each number, with that many cells.") };
    if (firstVisit && !position.patches.length && !recall("has-won", false)) return { tone: "plain", text: firstVisit };
    if (inputInUse() === "touch") return { tone: "plain", text: t("Drag around a clue. Tap a patch to remove it.") };
    return { tone: "plain", text: t("Drag around a clue. Click a patch to remove it.") };
  };
}

function describeMarking() {
  return {
    touch: t("Drag from a clue over its cells. Hold a mark to remove it."),
    mouse: t("Drag from a clue over its cells. Right-click a mark to remove it."),
    keys: t("Pick a clue, then a cell of its patch. Backspace removes a mark."),
  }[inputInUse()];
}
