// Cards for the half-finished boards of every mode.

import { orNull } from "../api.js";
import { make } from "../dom.js";
import { decode } from "../game/code.js";
/** @import {Result} from "../store/results.js" */
/** @import {Unfinished} from "../store/unfinished.js" */
/** @import {Listed} from "../pages/parts/listing.js" */
import { COLLECTIONS, ofCollection } from "../game/collections.js";
import { writeCredit } from "../game/credit.js";
import { replay } from "../game/moves.js";
import { nameDifficulty, nameSize } from "../game/names.js";
import { ranked } from "../game/saves.js";
import { nameSetter, nameTitle } from "../pages/parts/credit.js";
import { fetchDaily } from "../pages/parts/dailies.js";
import { boardPath, listNumbered } from "../pages/parts/listing.js";
import { placeOf } from "../pages/parts/place-of-board.js";
import { redraw } from "../pages/parts/redraw.js";
import { squareThumbnail } from "../pages/parts/thumbnail.js";
import { recallCredit } from "../store/credits.js";
import { allResults } from "../store/progress.js";
import { titleOf } from "../store/titles.js";
import { unfinishedAmong } from "../store/unfinished.js";
import { t, tn } from "../words.js";

/** @type {Map<string, Promise<Listed[] | null>>} */
const listings = new Map();

/**
 * Fill a list with cards, the board played last first.
 * @param {HTMLElement} list @param {number} most
 * @returns {Promise<number>} How many boards there are, shown or not.
 */
export async function showInProgress(list, most) {
  const boards = await unfinishedAmong(await allResults());
  const shown = boards.slice(0, most);
  const contents = shown.map(({ result, played }) => [result.code, played]);
  redraw(list, contents, () => shown.map(card));
  return boards.length;
}

/** @param {Unfinished} unfinished */
function card({ result, save }) {
  const board = decode(save.code);
  const { patches } = replay(board, ranked(board, save.logs)[0].moves);
  const total = board.clues.length;
  const { name, href } = placeOf(result);
  const [title, place] = [make("strong", {}, name), make("small", { hidden: true })];
  const facts = [nameSize(board), nameDifficulty(result.difficulty), ...(result.solve ? [t("Replay")] : [])];
  const words = make(
    "div",
    {},
    title,
    place,
    make("small", {}, facts.join(" · ")),
    make("span", { class: "share", style: `--share:${Math.min(1, patches.length / total)}` }),
    make(
      "small",
      {},
      tn("{placed} of {count} patch", "{placed} of {count} patches", total, { placed: patches.length }),
    ),
  );
  const link = make("a", { href }, squareThumbnail(board, patches), words);
  const numbered = COLLECTIONS.includes(result.mode) ? addNumber(result, link, title) : null;
  Promise.resolve(numbered).then(() => addTitle(result, title, place));
  if (result.mode === "link") addCredit(result, link, title, place);
  return make("li", {}, link);
}

/**
 * A title takes the first line, and the board's place moves under it. The server knows a daily's from another device.
 * @param {Result} result @param {HTMLElement} first @param {HTMLElement} second
 */
async function addTitle({ code, daily }, first, second) {
  const title = titleOf(code) ?? (daily && (await fetchDaily(daily.game, daily.day))?.board.title);
  if (!title) return;
  Object.assign(second, { textContent: first.textContent, hidden: false });
  Object.assign(first, { textContent: title, translate: false });
}

/** @param {Result} result @param {HTMLAnchorElement} link @param {HTMLElement} first @param {HTMLElement} second */
function addCredit({ code }, link, first, second) {
  const credit = recallCredit(code);
  link.search = writeCredit(credit);
  if (!link.search) return;
  first.textContent = nameTitle(credit) || first.textContent;
  second.textContent = [t("A player’s board"), nameSetter(credit)].filter(Boolean).join(" · ");
  second.hidden = false;
}

/**
 * A save does not hold its board's number. Until the list gives it, the card leads to the same board by its code.
 * @param {Result} result @param {HTMLAnchorElement} link @param {HTMLElement} title
 */
async function addNumber({ mode, code, width, height }, link, title) {
  const [section, size] = [ofCollection(mode).section, `${width}x${height}`];
  const loading = listings.get(section + size) ?? orNull(listNumbered(section, size));
  listings.set(section + size, loading);
  const listed = (await loading)?.find((board) => board.code === code);
  if (!listed) return;
  const { number } = listed;
  link.href = boardPath(section, listed);
  title.textContent = ofCollection(mode).numbered(number);
}
