// A row of boards on which nothing is recorded: a lesson, or an editor's preview.

import { byId, onPress, pageData } from "../dom.js";
import { decode } from "../game/code.js";
import { Game } from "../game/game.js";
import { nameSize } from "../game/words.js";
import "./shell.js";
import { Drawing } from "./table/drawing.js";
import { offerHintAndCheck } from "./table/hints.js";
import { say } from "./table/message.js";

/** @type {{boards: {code: string, says: string}[]}} */
const { boards } = pageData();
let table = new AbortController();
let current = 0;

/** @param {number} index */
function lay(index) {
  table.abort();
  table = new AbortController();
  current = index;
  const game = new Game(decode(boards[index].code), Date.now);
  const isLast = index === boards.length - 1;
  const prompt = () => {
    const { solved } = game.position;
    byId("playing").hidden = solved;
    byId("finished").hidden = !solved;
    if (solved) say("note", "Solved.", "Every cell is covered, and every patch fits its clue.");
    else say("plain", "", boards[index].says);
  };
  byId("subtitle").textContent = boards.length > 1 ? `Board ${index + 1} of ${boards.length}` : nameSize(game.board);
  byId("next").hidden = isLast;
  byId("onward").hidden = !isLast;
  const drawing = new Drawing(game, prompt, table.signal);
  offerHintAndCheck(drawing, table.signal);
  game.addEventListener("move", () => game.position.solved && drawing.view.ripple());
  return drawing;
}

onPress("next", () => lay(current + 1).view.cells[0].focus());
onPress("play-again", () => lay(current).view.cells[0].focus());
lay(0);
