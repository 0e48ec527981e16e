// A numbered board's card: its picture, and how far the player has got.

import { make } from "../dom.js";
import { decode, gameOf } from "../game/code.js";
/** @import {Result} from "../store/results.js" */
/** @import {Listed} from "../pages/parts/listing.js" */
import { nameDifficulty, nameGame, nameSize } from "../game/names.js";
import { resultOf, timeThatCounts } from "../game/results.js";
import { boardPath } from "../pages/parts/listing.js";
import { thumbnail } from "../pages/parts/thumbnail.js";
import { roundsOf } from "../store/progress.js";
import { formatTime, t } from "../words.js";

/** @param {Result | undefined} result */
export function stateOf(result) {
  return result?.solve ? "solved" : result?.started ? "started" : "new";
}

/** With the player's patches. @param {Listed} listed @param {Result | undefined} result */
export function pictureOf({ code }, result) {
  return thumbnail(decode(code), async () => {
    const rounds = result?.started ? await roundsOf(code) : [];
    return rounds.length ? resultOf(rounds).patches : [];
  });
}

/** @param {string} section @param {Listed} listed @param {Result | undefined} result @param {boolean} namesSize */
export function card(section, listed, result, namesSize = false) {
  const board = decode(listed.code);
  // Masters are all Expert, and of both games.
  const kind = section === "masters" ? nameGame(gameOf(board)) : nameDifficulty(listed.difficulty);
  const facts = [...(namesSize ? [nameSize(board)] : []), kind];
  const link = make(
    "a",
    { href: boardPath(section, listed), class: `card ${stateOf(result)}` },
    pictureOf(listed, result),
    make("strong", {}, t("No. {number}", { number: listed.number })),
    make("small", { class: "state" }, [...facts, nameProgress(result)].filter(Boolean).join(" · ")),
  );
  return make("li", {}, link);
}

/** @param {Result | undefined} result */
function nameProgress(result) {
  if (!result?.solve) return result?.started ? t("Started") : null;
  const time = timeThatCounts(result);
  return time === null ? t("Solved") : formatTime(time);
}
