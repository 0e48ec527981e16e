// A colour for each clue. It comes from the clues alone, so it gives nothing away.

/** @import {Board, Patch} from "./code.js" */
import { candidatesOf } from "./candidates.js";
import { around } from "./rules.js";

const COLOURS = 9;
const MOST_CHOICES = 20_000; // Of one clue's colour, over all passes.
const MOST_COMPARED = 150; // Of one clue's candidates.

/**
 * Give different colours to any two clues whose patches could touch, or failing that to all but the least likely.
 * Each clue in turn takes its cheapest colour. A clash that outlasts a pass costs more in the next, until it gives way.
 * @param {Board} board
 */
export function coloursOf(board) {
  const links = linksOf(board);
  const colours = links.map(() => -1);
  let best = { colours, risk: Infinity };
  for (let chosen = 0; chosen < MOST_CHOICES && best.risk > 0; chosen += links.length) {
    for (const [clue, own] of links.entries()) {
      // The small starting costs deal the colours in turn where nothing else decides.
      const costs = Array.from({ length: COLOURS }, (_, colour) => ((colour + (COLOURS - 1) * clue) % COLOURS) * 1e-6);
      for (const { other, cost } of own) if (colours[other] >= 0) costs[colours[other]] += cost;
      colours[clue] = costs.indexOf(Math.min(...costs));
    }
    const clashes = links.flatMap((own, clue) => own.filter(({ other }) => colours[other] === colours[clue]));
    for (const clash of clashes) clash.cost += clash.risk;
    const risk = clashes.reduce((sum, clash) => sum + clash.risk, 0);
    if (risk < best.risk) best = { colours: [...colours], risk };
  }
  return best.colours;
}

/** For each clue, the others that it could touch. The risk grows with the share of their candidates that do. @param {Board} board */
function linksOf(board) {
  /** @type {{other: number, risk: number, cost: number}[][]} */
  const links = board.clues.map(() => []);
  const candidates = (candidatesOf(board) ?? []).map((all) =>
    all.filter((_, n) => n % Math.ceil(all.length / MOST_COMPARED) === 0),
  );
  const reaches = candidates.map(around);
  for (const [one, patches] of candidates.entries()) {
    for (let other = 0; other < one; other++) {
      if (shared(reaches[one], reaches[other], 0) < 0 || shared(reaches[one], reaches[other], 1) < 0) continue;
      let touching = 0;
      for (const a of patches) for (const b of candidates[other]) if (touch(a, b)) touching++;
      if (!touching) continue;
      const risk = Math.sqrt(touching / patches.length / candidates[other].length);
      links[one].push({ other, risk, cost: risk });
      links[other].push({ other: one, risk, cost: risk });
    }
  }
  return links;
}

/** Whether they lie side by side, and not just corner to corner. @param {Patch} a @param {Patch} b */
function touch(a, b) {
  const rows = shared(a, b, 0);
  const cols = shared(a, b, 1);
  return rows * cols === 0 && rows + cols > 0;
}

/** How many rows (axis 0) or columns both span, or minus the gap between them. @param {Patch} a @param {Patch} b @param {number} axis */
function shared(a, b, axis) {
  return Math.min(a[axis] + a[axis + 2], b[axis] + b[axis + 2]) - Math.max(a[axis], b[axis]);
}
