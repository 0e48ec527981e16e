// A row of boards on which nothing is recorded: a lesson, or an editor's preview.

/** @import {Message} from "../table/message.js" */
import { byId, readJson } from "../dom.js";
import { decode } from "../game/code.js";
import { Game } from "../game/game.js";
import { nameSize } from "../game/names.js";
import { startShell } from "../pages/shell.js";
import { offerHintAndCheck } from "../table/hints.js";
import { Table } from "../table/table.js";
import { t } from "../words.js";
import { markLessons } from "./finished.js";

/** @type {{boards: {code: string, says: string}[]}} */
const { boards } = readJson();
let mounted = new AbortController();

/** @param {number} index */
function showBoard(index) {
  mounted.abort();
  mounted = new AbortController();
  const game = new Game(decode(boards[index].code), Date.now);
  /** @returns {Message} */
  const prompt = () =>
    game.position.solved
      ? { tone: "note", title: t("Solved."), text: t("Every cell is covered, and every patch fits its clue.") }
      : { tone: "plain", text: boards[index].says };
  const place = t("Board {number} of {total}", { number: index + 1, total: boards.length });
  byId("subtitle").textContent = boards.length > 1 ? place : nameSize(game.board);
  const table = new Table(byId("table"), game, { prompt, signal: mounted.signal });
  const isLast = index === boards.length - 1;
  table.parts.next.hidden = isLast;
  table.parts.onward.hidden = !isLast;
  offerHintAndCheck(table);
  game.addEventListener("move", () => game.position.solved && table.view.ripple());
  game.addEventListener("move", () => game.position.solved && isLast && markLessons(location.pathname));
  table.onPress("next", () => showBoard(index + 1).view.cells[0].focus());
  table.onPress("play-again", () => showBoard(index).view.cells[0].focus());
  return table;
}

startShell();
markLessons();
showBoard(0);
