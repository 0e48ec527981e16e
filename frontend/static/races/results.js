// A finished race's results: everyone's time on each board, and the boards themselves.

/** @import {Schemas} from "../api.js" */
import { aloud, make } from "../dom.js";
import { decode } from "../game/code.js";
import { labelOf } from "../pages/parts/people.js";
import { thumbnail } from "../pages/parts/thumbnail.js";
import { apiAddress, route } from "../routes.js";
import { formatTime, t } from "../words.js";
import { personOf, wholeSeconds } from "./words.js";

/** The head and the body of a table, with each board's quickest time marked. @param {Schemas["RaceResults"]} results @param {number} [ownId] */
export function timesTable({ boards, players }, ownId) {
  const shown = players.map(({ times_ms }) => wholeSeconds(times_ms));
  const quickest = boards.map((_, index) => Math.min(...shown.map((times) => times[index] ?? Infinity)));
  const heads = [t("Player"), ...boards.map(({ number }) => String(number)), t("Total")];
  /** @param {number | undefined} time @param {boolean} isQuickest */
  const cell = (time, isQuickest = false) => {
    if (time === undefined)
      return make("td", { class: "soft" }, make("span", { "aria-hidden": "true" }, "–"), aloud(t("not solved")));
    return make("td", { class: isQuickest && "quickest" }, formatTime(time));
  };
  const rows = players.map(({ id, nickname, rank, solved, elapsed_ms }, place) => {
    const you = id === ownId;
    const who = make(
      "span",
      { class: "who" },
      make("small", {}, solved ? String(rank) : ""),
      labelOf(personOf(nickname, you)),
    );
    const times = quickest.map((least, index) => cell(shown[place][index], shown[place][index] === least));
    const total = cell(solved ? elapsed_ms : undefined);
    return make("tr", { class: you && "you" }, make("th", { scope: "row" }, who), ...times, total);
  });
  const head = make("tr", {}, ...heads.map((text) => make("th", { scope: "col" }, text)));
  return [make("thead", {}, head), make("tbody", {}, ...rows)];
}

/** @param {string} code @param {string} kind */
export function resultsFile(code, kind) {
  return apiAddress(`races/${encodeURIComponent(code)}/${kind}/`);
}

/** @param {Schemas["RacedBoard"]} raced */
export function boardLink({ number, board }) {
  const name = make("span", {}, t("Board {number}", { number }));
  return make("li", {}, make("a", { href: route("board", { code: board.code }) }, thumbnail(decode(board.code)), name));
}
