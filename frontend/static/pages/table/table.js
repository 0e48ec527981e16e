// An untimed board on the page: its save, its timer, its buttons and its ending.

/** @import {Origin} from "../../store/sitting.js" */
import { button, byId, enable, make, onPress } from "../../board/dom.js";
import { clueTile } from "../../board/picture.js";
import { isShikaku, LONGEST_LINKED_CODE } from "../../game/code.js";
import { replay } from "../../game/moves.js";
import { capital, clockTime } from "../../game/words.js";
import { recall, remember } from "../../store/local.js";
import { Sitting } from "../../store/sitting.js";
import { mention, notify, withdraw } from "../notices.js";
import { copy, download } from "../sharing.js";
import { showStreak } from "../shell.js";
import { explain, offerAids } from "./aids.js";
import { Drawing } from "./drawing.js";
import { offerHelp } from "./help.js";
import { say } from "./message.js";
import { offerReport } from "./report.js";
import { openWinSheet } from "./win.js";

/** @typedef {Origin & {title: string, link: string}} Context */

/** @param {Context} context @param {AbortSignal} signal Takes the board away again. */
export async function layTable(context, signal) {
  const sitting = await Sitting.open(context, signal);
  const { game } = sitting;
  /** @type {Drawing | undefined} */
  let drawing;
  drawing = new Drawing(game, () => prompt(sitting, Boolean(drawing?.marking)), signal);
  offerHelp(drawing, signal);
  offerAids(drawing, signal);
  offerReport(context.code, signal);
  offerEndings(sitting, drawing, context, signal);
  offerOtherVersions(sitting, signal);

  const showTime = () => {
    const text = clockTime(sitting.stopwatch.read());
    if (byId("timer").textContent !== text) byId("timer").textContent = text;
  };
  showTime();
  const ticker = setInterval(showTime, 200);
  signal.addEventListener("abort", () => clearInterval(ticker));
  onPress("copy-link", () => shareBoard(context), signal);
  onPress("print", () => window.print(), signal);
  return sitting;
}

/** @param {Sitting} sitting @param {boolean} marking */
function prompt({ game, stopwatch }, marking) {
  const { position, board, moves } = game;
  if (position.solved) return say("note", "Solved", `in ${clockTime(stopwatch.read())}.`);
  if (position.over) return say("note", "This is the solution.", "It does not count as a solve.");
  if (marking)
    return say(
      "plain",
      "Marking.",
      "Pick a clue, then a cell that it must cover. Hold or right-click a mark to remove it.",
    );
  if (isShikaku(board)) return say("plain", "", "Drag a rectangle around each number, with that many cells.");
  if (moves.length || recall("has-won", false))
    return say("plain", "", "Drag around a clue. Tap a patch to remove it.");
  const key = /** @type {const} */ (["square", "wide", "tall", "freeform"]).map((shape, colour) =>
    make(
      "span",
      {},
      clueTile({ row: 0, col: 0, shape, area: null }, colour),
      shape === "freeform" ? "Any" : capital(shape),
    ),
  );
  const rule = "Fill the grid: drag a rectangle around each clue, in its shape. A number is its count of cells.";
  say("plain", "", make("span", { class: "key" }, ...key), rule);
}

/** @param {Sitting} sitting @param {Drawing} drawing @param {Context} context @param {AbortSignal} signal */
function offerEndings(sitting, drawing, context, signal) {
  const { game } = sitting;
  const sheet = byId("win", HTMLDialogElement);
  const showButtons = () => {
    const { over, solved } = game.position;
    byId("playing").hidden = over;
    byId("finished").hidden = !over;
    byId("results").hidden = !solved;
    for (const id of ["reveal", "marking"]) enable(id, !over);
  };
  showButtons();
  game.addEventListener("change", showButtons, { signal });
  game.addEventListener("move", async () => {
    if (!game.position.solved) return;
    drawing.prompt();
    drawing.view.ripple();
    if (!isShikaku(game.board)) remember("has-won", true);
    await openWinSheet(sitting, context);
    showStreak();
  });
  const results = () => {
    drawing.reset();
    openWinSheet(sitting, context);
  };
  onPress("results", results, signal);
  for (const id of ["play-again", "win-again"]) {
    const again = () => {
      sheet.close();
      sitting.playAgain();
      drawing.view.cell(drawing.gestures.cursor).focus({ preventScroll: true });
    };
    onPress(id, again, signal);
  }
  for (const id of ["explain", "win-explain"]) {
    const start = () => {
      sheet.close();
      explain(drawing);
    };
    onPress(id, start, signal);
  }
}

/** @param {Sitting} sitting @param {AbortSignal} signal */
function offerOtherVersions(sitting, signal) {
  let offered = 0;
  // The oldest is taken, so that pressing again goes round them all.
  const change = () => {
    withdraw("versions");
    const other = sitting.others().at(-1);
    if (other) sitting.resume(other);
  };
  const offer = () => {
    const others = sitting.others();
    byId("other-version").hidden = !others.length;
    if (!others.length) withdraw("versions");
    else if (others.length > offered) {
      const { patches } = replay(sitting.game.board, others[others.length - 1].moves);
      const text = `This board went another way elsewhere, with ${patches.length} of ${sitting.game.board.clues.length} patches.`;
      notify("versions", text, button("Use the other version", change, { class: "link" }));
    }
    offered = others.length;
  };
  offer();
  sitting.game.addEventListener("change", offer, { signal });
  onPress("other-version", change, signal);
  signal.addEventListener("abort", () => withdraw("versions"));
}

/** @param {Context} context */
async function shareBoard({ code, link }) {
  if (code.length > LONGEST_LINKED_CODE) {
    download("board.txt", `${code}\n`);
    return mention("link", "This board is too big for a link, so it was saved as a file. It opens on the Create page.");
  }
  const address = location.origin + link;
  const again = button("Copy", () => copy(address, again), { class: "link" });
  notify("link", address, again);
  if (await copy(address, again)) mention("link", "Link copied.");
}
