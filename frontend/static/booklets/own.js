// The ticks for a setter's own boards, which are on the device and so are sent with the form.

import { draftOf, ownBoards } from "../create/own-boards.js";
import { byId, make } from "../dom.js";
import { nameSize } from "../game/names.js";
import { nameTitle } from "../pages/parts/credit.js";
import { squareThumbnail } from "../pages/parts/thumbnail.js";
import { t } from "../words.js";

/** @type {Set<string>} Each board is ticked until it is unticked. These are the first letters of those versions. */
const unticked = new Set();
let drawn = "";

const printable = () =>
  ownBoards()
    .filter(({ code }) => code)
    .reverse();
/** @param {{version: string}} board */
const nameOf = ({ version }) => version.slice(0, 8);

/** @param {string[]} names As `untickedNames` gave them. */
export function untick(names) {
  for (const name of names) unticked.add(name);
}

export function drawOwnTicks() {
  const boards = printable();
  byId("no-own").hidden = boards.length > 0;
  if (drawn === boards.map(nameOf).join()) return;
  drawn = boards.map(nameOf).join();
  const ticks = boards.map((board) => {
    const box = make("input", { type: "checkbox", checked: !unticked.has(nameOf(board)) });
    box.addEventListener("input", () => unticked[box.checked ? "delete" : "add"](nameOf(board)));
    const words = [nameTitle(board) || t("Untitled"), nameSize(draftOf(board))].join(" · ");
    return make("label", {}, box, squareThumbnail(draftOf(board)), words);
  });
  byId("own").replaceChildren(...ticks);
}

export function tickedBoards() {
  return printable()
    .filter((board) => !unticked.has(nameOf(board)))
    .map(({ code, title, setter }) => ({ code, title, setter }));
}

export function untickedNames() {
  return printable()
    .map(nameOf)
    .filter((name) => unticked.has(name));
}
