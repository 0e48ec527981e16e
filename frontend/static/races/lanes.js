// Lanes: each player's name, and a stripe for each board that fills as they solve it. The styles are in races/lanes.css.

/** @import {Person} from "../pages/parts/people.js" */
import { aloud, make } from "../dom.js";
import { hueOf, labelOf } from "../pages/parts/people.js";
import { tn } from "../words.js";

/** @typedef {Person & {id: string | number, solved: number, drawn?: number, rank?: number | null, figure?: string}} Runner */

/** @type {WeakMap<Element, Map<Runner["id"], {lane: HTMLElement, shown: string}>>} */
const drawn = new WeakMap();

/**
 * Fill an `ol.lanes`. A lane keeps its element, so that a solve fills its stripe smoothly.
 * @param {HTMLElement} list @param {Runner[]} runners In order. @param {number} boards
 */
export function drawLanes(list, runners, boards) {
  const before = drawn.get(list);
  const after = new Map();
  runners.forEach((runner, place) => {
    const earlier = before?.get(runner.id);
    const lane = earlier?.lane ?? emptyLane(boards);
    const shown = JSON.stringify(runner);
    if (shown !== earlier?.shown) fill(lane, runner, boards);
    if (list.children[place] !== lane) list.insertBefore(lane, list.children[place] ?? null);
    after.set(runner.id, { lane, shown });
  });
  while (list.children.length > runners.length) list.lastElementChild?.remove();
  drawn.set(list, after);
}

/** The leaders, with the player in the last place shown if they are not among them. @template {Person} P @param {P[]} runners @param {number} count */
export function leadersOf(runners, count) {
  const own = runners.slice(count).find((runner) => runner.you);
  return own ? [...runners.slice(0, count - 1), own] : runners.slice(0, count);
}

/** @param {number} boards */
function emptyLane(boards) {
  const stripes = make("span", { class: "stripes" }, ...Array.from({ length: boards }, () => make("i")));
  const [rank, name, figure] = ["rank", "name", "figure"].map((part) => make("span", { class: part }));
  return make("li", {}, rank, name, stripes, make("span"), figure);
}

/** @param {HTMLElement} lane @param {Runner} runner @param {number} boards */
function fill(lane, runner, boards) {
  const [rank, name, stripes, spoken, figure] = lane.children;
  const { solved } = runner;
  lane.className = `lane ${hueOf(runner)}${runner.you ? " you" : ""}`;
  rank.textContent = String(runner.rank ?? "");
  name.replaceChildren(labelOf(runner));
  stripes.querySelectorAll("i").forEach((stripe, index) => {
    stripe.classList.toggle("done", index < solved);
    stripe.style.setProperty("--drawn", `${index === solved ? (runner.drawn ?? 0) : 0}%`);
  });
  spoken.replaceWith(aloud(tn("{solved} of {count} board", "{solved} of {count} boards", boards, { solved })));
  figure.textContent = runner.figure ?? "";
}
