// A review as the frames of a replay, and the few of them that are worth a word. No page and no words.

/** @import {Schemas} from "../api.js" */
/** @import {Patch} from "../game/code.js" */
/** @import {Move} from "../game/moves.js" */

/**
 * @typedef {object} Frame
 * @property {"start" | "move" | "stop" | "mistake" | "hint" | "praise"} kind
 * @property {number} moves How many moves have been made.
 * @property {number} ms How long it lasted.
 * @property {number} time The timer at its end.
 * @property {Schemas["Moment"]} [reasons] For a stop, for praise, and for the patch that a wrong one should have been.
 * @property {Schemas["Mistake"]} [mistake]
 * @property {Patch} [patch] The one that was drawn.
 * @property {boolean} [isLongest]
 */

const MOST_LESSONS = 2;
/** A wrong patch that was gone sooner than this was a slip of the finger, and teaches nothing. */
export const SLIP = 3000;

/** A frame for each move, and one before it if the player stopped there. @param {Move[]} moves @param {Schemas["Review"]} review */
export function framesOf(moves, { placements, times_ms: times, stops, mistakes, praise, correction }) {
  const wrong = new Map(mistakes.map((mistake) => [placements[mistake.placement].move, mistake]));
  /** @type {Frame[]} */
  const frames = [{ kind: "start", moves: 0, ms: 0, time: 0 }];
  let isHinted = false;
  for (const [index, move] of moves.entries()) {
    if (move.do === "resume") continue;
    const [time, ms] = [times[index], times[index] - (times[index - 1] ?? 0)];
    const [stop, mistake] = [stops.find((one) => one.move === index), wrong.get(index)];
    if (stop) frames.push({ kind: "stop", moves: index, ms, time, reasons: stop, isLongest: stop === stops[0] });
    /** @type {Frame} */
    const frame = { kind: "move", moves: index + 1, ms: stop ? 0 : ms, time, patch: move.add?.[0] };
    if (mistake) {
      const reasons = correction?.placement === mistake.placement ? correction : undefined;
      Object.assign(frame, { kind: "mistake", mistake, reasons, patch: placements[mistake.placement].patch });
    } else if (praise?.move === index) Object.assign(frame, { kind: "praise", reasons: praise });
    else if (move.do === "hint" && !isHinted) frame.kind = "hint";
    // The presses that lead to one patch are one hint.
    isHinted = move.do === "hint" && !move.add;
    frames.push(frame);
  }
  return frames;
}

/** The indexes of one or two things to learn, and then of the praise. @param {Frame[]} frames */
export function highlightsOf(frames) {
  const cost = (/** @type {Frame} */ { mistake, reasons }) => mistake?.stood_ms ?? reasons?.ms ?? 0;
  const costliest = (/** @type {Frame["kind"]} */ kind) =>
    frames.filter((frame) => frame.kind === kind && cost(frame) >= SLIP).sort((a, b) => cost(b) - cost(a));
  const [stop, ...otherStops] = costliest("stop");
  const [mistake] = costliest("mistake");
  const lessons = [stop, mistake, ...otherStops].filter(Boolean).slice(0, MOST_LESSONS);
  if (mistake && stop?.reasons?.wrong.length) lessons.reverse(); // The wrong patch came before the stop that it led to.
  return [...lessons, ...frames.filter(({ kind }) => kind === "praise")].map((frame) => frames.indexOf(frame));
}
