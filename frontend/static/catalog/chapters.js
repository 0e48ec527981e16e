// The boards of one size, cut into chapters that open on their cards.

/** @import {Result} from "../store/results.js" */
/** @import {Listed} from "../pages/parts/listing.js" */
import { make } from "../dom.js";
import { nameDifficulty } from "../game/names.js";
import { DIFFICULTIES } from "../game/saves.js";
import { t } from "../words.js";
import { card, stateOf } from "./card.js";
import { keepingRow } from "./offline-chapters.js";

const LENGTH = 20;
const HUES = [0, 1, 2, 3, 7, 4, 6];

/** @typedef {{number: number, boards: Listed[]}} Chapter */

/** @param {Listed[]} boards @returns {Chapter[]} */
export function chaptersOf(boards) {
  return Array.from({ length: Math.ceil(boards.length / LENGTH) }, (_, index) => ({
    number: index + 1,
    boards: boards.slice(index * LENGTH, (index + 1) * LENGTH),
  }));
}

/** @param {{number: number}} chapter */
export function nameChapter({ number }) {
  return t("Chapter {number}", { number });
}

/** @param {string} section @param {Chapter} chapter @param {Map<string, Result>} results @param {boolean} isOpen */
export function chapterPanel(section, chapter, results, isOpen) {
  const { number, boards } = chapter;
  const states = boards.map(({ code }) => stateOf(results.get(code)));
  const solved = states.filter((state) => state === "solved").length;
  const count = solved === boards.length ? t("Complete") : t("{solved} of {total}", { solved, total: boards.length });
  const summary = make(
    "summary",
    {},
    make("span", { class: "quilt", "aria-hidden": "true" }, ...states.map((state) => make("i", { class: state }))),
    make("span", {}, make("b", {}, nameChapter(chapter)), " ", make("small", {}, nameRange(boards))),
    " ",
    make("span", { class: "tally" }, count),
  );
  const cards = make("ul", { class: "cards" });
  const classes = `chapter hue${HUES[(number - 1) % HUES.length]}`;
  const panel = make("details", { class: classes, "data-number": number, open: isOpen }, summary, cards);
  const fill = () => {
    if (!panel.open || cards.hasChildNodes()) return;
    cards.append(...boards.map((board) => card(section, board, results.get(board.code))));
    panel.append(keepingRow(boards.map(({ code }) => code)));
  };
  fill();
  panel.addEventListener("toggle", fill);
  return panel;
}

/** @param {Listed[]} boards */
function nameRange(boards) {
  const present = DIFFICULTIES.filter((name) => boards.some(({ difficulty }) => difficulty === name));
  const [easiest, hardest] = [present[0], present[present.length - 1]].map(nameDifficulty);
  return present.length > 1 ? t("{easiest} to {hardest}", { easiest, hardest }) : easiest;
}
