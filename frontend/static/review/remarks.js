// What a review says about each frame.

/** @import {Schemas} from "../api.js" */
/** @import {Board, Patch} from "../game/code.js" */
/** @import {Move} from "../game/moves.js" */
/** @import {Frame} from "./frames.js" */
import { describeMove } from "../game/names.js";
import { formatTime, t, tn } from "../words.js";
import { SLIP } from "./frames.js";

/** @typedef {{title: string, text: string}} Remark */

/** @param {Frame} frame @param {Board} board @param {Move | undefined} move The last one made. @param {Patch[]} patches @returns {Remark} */
export function remarkOn(frame, board, move, patches) {
  const { kind, reasons, mistake } = frame;
  if (!move && kind === "start") return { title: t("The start"), text: t("Press play, or drag along the timeline.") };
  if (kind === "stop" && reasons) return { title: nameStop(frame, reasons.ms), text: explainStop(reasons) };
  if (mistake) return explainMistake(mistake, Boolean(reasons));
  if (kind === "praise" && reasons) {
    const title = t("Well spotted, in {time}", { time: formatSpan(reasons.ms) });
    return { title, text: sentences(t("You found the starred patch quickly."), wayIn(reasons.technique)) };
  }
  const text = move ? describeMove(board, move, patches) : "";
  if (move?.do === "hint") return { title: t("You took a hint"), text };
  return { title: move?.do === "check" ? t("You pressed Check") : t("Your move"), text };
}

/** For the last frame. @param {Schemas["Review"]} review @returns {Remark} */
export function verdictOn({ exact, stops, mistakes, hints }) {
  const doubt = exact ? "" : t("This save cannot tell every break from thinking, so some stops may be left out.");
  if (!exact || stops.length || mistakes.length || hints.length)
    return { title: t("Solved!"), text: doubt || t("Press play, or drag along the timeline.") };
  return {
    title: t("A smooth solve"),
    text: t("No long stops, no wrong patches and no hints. Press play to watch it."),
  };
}

/** @param {Frame} frame @param {number} ms */
function nameStop({ isLongest }, ms) {
  const time = formatSpan(ms);
  return isLongest ? t("{time} here, your longest stop", { time }) : t("A stop of {time}", { time });
}

/** @param {Schemas["Moment"]} stop */
function explainStop({ wrong, steps, technique }) {
  const faults = wrong.length ? tn("The red patch was wrong.", "The red patches were wrong.", wrong.length) : "";
  if (!steps.length) return faults || t("This board is too big for a review to work out its reasons.");
  if (!technique) return sentences(faults, t("Logic could go no further here, so it took a guess."));
  const ready = wrong.length
    ? tn("Without it, the dashed one was ready.", "Without them, the dashed one was ready.", wrong.length)
    : t("The dashed patch was ready.");
  return sentences(faults, ready, wayIn(technique));
}

/** @param {Schemas["Mistake"]} mistake @param {boolean} hasReasons @returns {Remark} */
function explainMistake({ stood_ms, instead }, hasReasons) {
  const tip = hasReasons || stood_ms < SLIP ? "" : t("If a clue has several ways to go, try another clue first.");
  const stood =
    stood_ms < SLIP
      ? t("You took the red patch back at once.")
      : t("The red patch went down here, and stayed for {time}.", { time: formatSpan(stood_ms) });
  return { title: t("A wrong turn"), text: sentences(stood, instead ? t("Its clue needed the dashed one.") : "", tip) };
}

/** It is true of the hardest step, which may be about another clue. @param {string | null} technique */
function wayIn(technique) {
  /** @type {Record<string, string>} */
  const ways = {
    only_fit: t("Its clue had room for no other."),
    only_reach: t("The key was a cell that only one clue could reach."),
    shared_cells: t("The key was to see which cells a clue must cover."),
    area_count: t("The key was to count the cells of an open area."),
    look_ahead: t("The key was to try a patch and see what it would block."),
    chain: t("It took looking several moves ahead, which is hard for anyone."),
  };
  return ways[technique ?? ""] ?? "";
}

/** @param {number} ms */
function formatSpan(ms) {
  const seconds = Math.max(1, Math.round(ms / 1000));
  return seconds < 60 ? t("{seconds} s", { seconds }).replace(" ", "\u00a0") : formatTime(seconds * 1000);
}

/** @param {string[]} parts */
function sentences(...parts) {
  return parts.filter(Boolean).join(" ");
}
