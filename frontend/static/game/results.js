// What a board's saves add up to, over all its rounds. play/saves/solves.py is the twin.

/** @import {Board, Patch} from "./code.js" */
/** @import {Save} from "./saves.js" */
import { decode } from "./code.js";
import { replay } from "./moves.js";
import { dailyOf, ranked } from "./saves.js";
import { closeOf } from "./streaks.js";

/**
 * @typedef {{finished: number, elapsed: number, hints: number, revealed: boolean, onTime: boolean}} Solve
 * @typedef {{board: Board, save: Save, solve: Solve | null, started: boolean, over: boolean, patches: Patch[]}} Outcome
 *   `save` and `over` are of the latest round. `patches` are the solution, or the work so far.
 */

const LEAST_MS_PER_PATCH = 100;

/**
 * Null after Show solution, and for a time that no hand could reach. play/saves/credible.py is the twin.
 * @param {{code: string, width: number, height: number, solve: Solve | null} | undefined} result
 */
export function timeThatCounts(result) {
  if (!result?.solve || result.solve.revealed) return null;
  const { elapsed } = result.solve;
  const mostPatches = elapsed / LEAST_MS_PER_PATCH;
  // A board has no more patches than cells, which spares a long list from decoding nearly all of its boards.
  return result.width * result.height <= mostPatches || decode(result.code).clues.length <= mostPatches
    ? elapsed
    : null;
}

/** @param {Save[]} rounds @returns {Outcome} */
export function resultOf(rounds) {
  const save = rounds.reduce((a, b) => (b.round > a.round ? b : a));
  const board = decode(save.code);
  const played = rounds.flatMap(({ round, logs }) =>
    logs.map((log) => ({ round, log, at: log.moves.at(-1)?.at ?? 0, position: replay(board, log.moves) })),
  );
  const [shownLog] = ranked(board, save.logs);
  const shown = played.find(({ log }) => log === shownLog)?.position;
  const finishes = played.filter(({ position }) => position.solved).sort((a, b) => a.at - b.at || a.round - b.round);
  /** @param {{round: number, at: number}} finish */
  const followsReveal = (finish) =>
    played.some(
      ({ round, position: { revealedAt } }) => revealedAt !== null && (round < finish.round || revealedAt < finish.at),
    );
  const first = finishes.find((finish) => !followsReveal(finish)) ?? finishes[0];
  let solve = null;
  if (first) {
    const revealed = followsReveal(first);
    const date = rounds.map(dailyOf).find(Boolean)?.day;
    const onTime = Boolean(date && !revealed && first.at < closeOf(date));
    solve = { finished: first.at, elapsed: first.log.elapsed, hints: first.position.hints, revealed, onTime };
  }
  const started = played.some(({ log }) => log.moves.length > 0);
  return { board, save, solve, started, over: Boolean(shown?.over), patches: (first?.position ?? shown).patches };
}
