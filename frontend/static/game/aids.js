// The hints and Checks of a solve, which rank it below any that had none.

/** @import {Move} from "./moves.js" */
import { tn } from "../words.js";
import { hasEffect } from "./effects.js";

/** Taking away what a Check found is no second Check. play/saves/moves.py is the twin. @param {Move[]} moves */
export function countChecks(moves) {
  const checks = moves.filter((move) => move.do === "check");
  return checks.filter((move) => !hasEffect(move)).length || Math.min(checks.length, 1);
}

/** Empty if there were none. @param {{hints: number | null, checks: number | null}} used */
export function listAids({ hints, checks }) {
  const aids = [
    hints && tn("{count} hint", "{count} hints", hints),
    checks && tn("{count} Check", "{count} Checks", checks),
  ];
  return aids.filter(Boolean).join(" · ");
}
