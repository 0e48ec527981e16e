// How a race, and a place in it, are put into words.

/** @import {Race} from "./poll.js" */
/** @import {Runner} from "./lanes.js" */
import { nameDifficulty, nameGame } from "../game/names.js";
import { formatTime, t, tn } from "../words.js";

/** Such as "Patches · 3 boards · Medium · 9 minutes". @param {{game: string, difficulty: string | null, board_count?: number, minutes?: number}} race */
export function nameRace({ game, board_count, difficulty, minutes }) {
  const facts = [
    nameGame(game),
    board_count && tn("{count} board", "{count} boards", board_count),
    difficulty && nameDifficulty(difficulty),
    minutes && tn("{count} minute", "{count} minutes", minutes),
  ];
  // A line may end between facts, but not inside one.
  return facts.flatMap((fact) => (fact ? fact.replaceAll(" ", "\u00a0") : [])).join(" · ");
}

/** Such as "2nd of 14". A language whose ordinals are all alike uses only the last. @param {number} rank @param {number} players */
export function namePlace(rank, players) {
  const form = new Intl.PluralRules(document.documentElement.lang, { type: "ordinal" }).select(rank);
  if (form === "one") return t("{rank}st of {players}", { rank, players });
  if (form === "two") return t("{rank}nd of {players}", { rank, players });
  if (form === "few") return t("{rank}rd of {players}", { rank, players });
  return t("{rank}th of {players}", { rank, players });
}

/** The players, as the lanes take them. Nobody has a place before their first solve. @param {Race} race @param {number} [ownId] @returns {Runner[]} */
export function runnersOf({ players, board_count }, ownId) {
  return players.map(({ id, nickname, solved, drawn, rank, elapsed_ms }) => ({
    id,
    ...personOf(nickname, id === ownId),
    solved,
    drawn,
    rank: solved ? rank : null,
    figure: solved === board_count ? formatTime(elapsed_ms) : "",
  }));
}

/** A place outlasts its player's name. @param {string} nickname @param {boolean} you */
export function personOf(nickname, you) {
  return nickname ? { nickname, you } : { nickname: "?", you, label: t("Former player") };
}

/** Board times that add up to the total as it is shown. @param {number[]} times In milliseconds, and so is the result. */
export function wholeSeconds(times) {
  let [total, shown] = [0, 0];
  return times.map((time) => {
    const before = shown;
    total += time;
    shown = total - (total % 1000);
    return shown - before;
  });
}
