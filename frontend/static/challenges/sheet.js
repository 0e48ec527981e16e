// Challenges in the win sheet: both results side by side, and the button that sends one.

/** @import {Challenge, Figures} from "./challenge.js" */
import { byId, make } from "../dom.js";
import { countChecks } from "../game/aids.js";
import { named } from "../pages/parts/people.js";
import { formatTime, t } from "../words.js";
import { compare, idOf } from "./challenge.js";
import { resultCard } from "./figures.js";
import { takeChallenge } from "./received.js";
import { openSender } from "./send-dialog.js";
import { loadChallengeStyles } from "./styles.js";

export const prepare = loadChallengeStyles;

/** Returns what Share does. @param {import("../pages/solving/solved.js").Solved} solved */
export function offerChallenge({ context, solve, log, time, summary }) {
  const checks = countChecks(log.moves);
  const mine = time === null ? null : { seconds: Math.floor(time / 1000), hints: solve.hints, checks };
  const theirs = takeChallenge(context.code);
  const isOwn = theirs?.id === idOf(solve) && theirs.seconds === mine?.seconds;
  const rival = isOwn ? undefined : theirs;
  const own = isOwn ? [make("p", {}, t("This is your own challenge. Send it to a friend."))] : [];
  byId("win-challenge").replaceChildren(...(rival ? comparison(mine, rival) : own));
  byId("win").classList.toggle("compared", Boolean(rival));
  const isReply = Boolean(rival && mine);
  byId("share").textContent = isReply ? t("Send your time back") : t("Share");
  return () => openSender({ ...context, summary }, mine && { ...mine, id: idOf(solve) }, isReply ? rival : undefined);
}

/** @param {Figures | null} mine @param {Challenge} theirs */
function comparison(mine, theirs) {
  const winner = mine && compare(mine, theirs).winner;
  const cards = [
    resultCard(t("You"), mine, winner === "me"),
    resultCard(theirs.nickname || t("Your friend"), theirs, winner === "them"),
  ];
  const verdict = mine ? [make("p", { class: "verdict" }, verdictOn(mine, theirs))] : [];
  return [make("div", { class: "challenge-pair" }, ...cards), ...verdict];
}

/** @param {Figures} mine @param {Challenge} theirs */
function verdictOn(mine, theirs) {
  const { winner, by } = compare(mine, theirs);
  const parts = { name: named(theirs.nickname), time: formatTime(Math.abs(mine.seconds - theirs.seconds) * 1000) };
  if (!winner) return t("It’s a tie.");
  if (winner === "me") return by === "time" ? t("You win by {time}.", parts) : t("You win, with no hint or Check.");
  if (!theirs.nickname)
    return by === "time" ? t("Your friend wins by {time}.", parts) : t("Your friend wins, with no hint or Check.");
  return by === "time" ? t("{name} wins by {time}.", parts) : t("{name} wins, with no hint or Check.", parts);
}
