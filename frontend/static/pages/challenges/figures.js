// One player's result in a challenge, in words and as a card.

/** @import {Figures} from "../../game/challenge.js" */
import { make } from "../../dom.js";
import { formatTime, t, tn } from "../../words.js";

/** @param {Figures} figures */
export function nameAids({ hints, checks }) {
  const aids = [
    hints && tn("{count} hint", "{count} hints", hints),
    checks && tn("{count} Check", "{count} Checks", checks),
  ];
  return aids.filter(Boolean).join(" · ") || t("no hints");
}

/** Set apart, so that a name written from right to left leaves its sentence in order. @param {string} nickname */
export function isolated(nickname) {
  return `\u2068${nickname}\u2069`;
}

/** @param {string} name @param {Figures | null} figures Null for a solve with no time that counts. */
export function resultCard(name, figures, isWinner = false) {
  return make(
    "div",
    { class: isWinner ? "challenge-result winner" : "challenge-result" },
    make("div", { class: "who" }, make("bdi", {}, name)),
    make("b", {}, figures ? formatTime(figures.seconds * 1000) : "–"),
    make("small", {}, figures ? nameAids(figures) : t("no time")),
  );
}
