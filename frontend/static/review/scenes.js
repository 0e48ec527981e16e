// What the board shows at a frame of a review.

/** @import {Schemas} from "../api.js" */
/** @import {Accent} from "../board/view.js" */
/** @import {Board} from "../game/code.js" */
/** @import {Move} from "../game/moves.js" */
/** @import {Frame} from "./frames.js" */
import { without } from "../game/checkpoint.js";
import { replay } from "../game/moves.js";
import { cluesIn, overlap } from "../game/rules.js";
import { t } from "../words.js";

/** @param {Board} board @param {Move[]} moves @param {Schemas["Review"]} review @param {Frame} frame */
export function sceneAt(board, moves, review, { kind, reasons, mistake, patch, ...frame }) {
  const position = replay(board, moves.slice(0, frame.moves));
  const mistakes = new Set(review.mistakes.map(({ placement }) => String(review.placements[placement].patch)));
  const isStop = kind === "stop" && reasons?.steps.length;
  // On a board with several solutions, the same patch may be wrong at one time and right at another.
  const wrong = isStop
    ? reasons.wrong
    : position.patches.filter((one) => !position.solved && mistakes.has(String(one)));
  const dashed = isStop && reasons.technique ? reasons.steps.at(-1)?.placed : mistake?.instead;
  /** @type {Accent[]} */
  const accents = wrong.map((one) => ({ kind: "mistaken", patch: one, says: t("wrong") }));
  if (dashed) accents.push({ kind: "ready", patch: dashed, says: t("in the dashed patch") });
  if (kind === "praise" && patch)
    accents.push({ kind: "praised", patch, says: t("in the starred patch"), clue: cluesIn(board, patch)[0] });
  return { position, accents, dashed };
}

/** The patches that a moment's steps start from. @param {Board} board @param {Move[]} moves @param {Schemas["Moment"]} reasons */
export function patchesBefore(board, moves, { move, wrong, steps }) {
  const { patches } = replay(board, moves.slice(0, move));
  const placed = steps.at(-1)?.placed;
  return without(patches, wrong).filter((patch) => !placed || !overlap(patch, placed));
}
