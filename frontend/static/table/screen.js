// Fits a table's board to the screen: which way up it stands, and how far it is zoomed.

/** @import {Place} from "../board/zoom.js" */
/** @import {Table} from "./table.js" */
import { Zoom } from "../board/zoom.js";
import { encode, isShikaku } from "../game/code.js";
import { recall, remember } from "../store/local.js";

const LEAST_GAIN = 1.03; // So that a near tie does not turn the board back and forth.

/** The device keeps the zoom of one board, the last that was zoomed. @param {Table} table */
export function zoomOn(table) {
  const code = encode(table.game.board);
  const kept = () => recall("zoom", /** @type {{code?: string, place?: Place}} */ ({}));
  const { code: keptCode, place } = kept();
  const isWhole = Array.isArray(place?.centre) && [place.cell, place.centre[0], place.centre[1]].every(Number.isFinite);
  return new Zoom(table.view, table.parts.zoom, {
    place: keptCode === code && isWhole ? (place ?? null) : null,
    onMove: (now) => (now || kept().code === code) && remember("zoom", now && { code, place: now }),
    interrupt: () => {
      table.gestures.cancel();
      if (table.state.message?.tone === "plain") table.showPrompt(); // It may be asking for a second corner.
    },
    signal: table.signal,
  });
}

/** Whether a wide Shikaku has bigger cells upright. Patches never turns, since Wide and Tall would lie. @param {Table} table @param {boolean} turned How it stands now. */
export function shouldTurn(table, turned) {
  const { board } = table.game;
  if (!isShikaku(board) || board.width <= board.height) return false;
  const [other, same] = [!turned, turned].map(
    (way) => sizeStage(table, way).clientWidth / (way ? board.height : board.width),
  );
  return other > same * LEAST_GAIN ? !turned : turned;
}

/** The styles size the stage from these, so trying them is how to learn its size. @param {Table} table @param {boolean} turned */
export function sizeStage({ root, parts, game: { board } }, turned) {
  root.style.setProperty("--cols", String(turned ? board.height : board.width));
  root.style.setProperty("--rows", String(turned ? board.width : board.height));
  return parts.stage;
}

/** @param {Table} table */
export function turnWithWindow(table) {
  const follow = () => {
    const turned = shouldTurn(table, table.state.turned);
    if (turned === table.state.turned) return;
    const { message, selection } = table.state;
    table.gestures.cancel();
    table.update({ turned });
    if (selection) table.showPrompt();
    else message?.reword?.();
  };
  window.addEventListener("resize", follow, { signal: table.signal });
}
