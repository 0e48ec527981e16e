// What the message says when nothing has just happened.

/** @import {SavedGame} from "../../store/saved-game.js" */
/** @import {Message} from "../../table/message.js" */
/** @import {Table} from "../../table/table.js" */
import { partsOf, withBold } from "../../dom.js";
import { isShikaku } from "../../game/code.js";
import { recall } from "../../store/local.js";
import { describeKeys } from "../../table/keys.js";
import { formatTime, t } from "../../words.js";

/** @type {WeakMap<HTMLElement, HTMLElement>} The page brings the newcomer's rule once, and later boards use it too. */
const firstVisits = new WeakMap();

/** @param {SavedGame} saved @param {HTMLElement} root @returns {(table: Table) => Message} */
export function promptFor({ game, stopwatch }, root) {
  const firstVisit = firstVisits.get(root) ?? partsOf(root)["first-visit"];
  firstVisits.set(root, firstVisit);
  return ({ state, view }) => {
    const { position, board, moves } = game;
    if (position.solved) {
      return { tone: "note", text: withBold(t("<b>Solved</b> in {time}.", { time: formatTime(stopwatch.read()) })) };
    }
    if (position.over)
      return { tone: "note", title: t("This is the solution."), text: t("It does not count as a solve.") };
    if (state.marking) {
      const text = t("Pick a clue, then a cell that it must cover. Hold or right-click a mark to remove it.");
      return { tone: "plain", title: t("Marking."), text };
    }
    if (view.grid.querySelector(":focus-visible")) return { tone: "plain", text: describeKeys() };
    if (isShikaku(board))
      return { tone: "plain", text: t("Drag a rectangle around each number, with that many cells.") };
    if (firstVisit && !moves.length && !recall("has-won", false)) return { tone: "plain", text: firstVisit };
    return { tone: "plain", text: t("Drag around a clue. Tap a patch to remove it.") };
  };
}
