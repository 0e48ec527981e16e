// One player's result in a challenge, in words and as a card.

/** @import {Figures} from "./challenge.js" */
import { make } from "../dom.js";
import { listAids } from "../game/aids.js";
import { formatTime, t } from "../words.js";

/** @param {Figures} figures */
export function nameAids(figures) {
  return listAids(figures) || t("no hints");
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
