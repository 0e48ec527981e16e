// The first three of a race, on their steps. The styles are in races/podium.css.

/** @import {Runner} from "./lanes.js" */
import { make } from "../dom.js";
import { avatar, hueOf, labelOf } from "../pages/parts/people.js";

/** The items of an `ol.podium`. Only someone who solved a board stands on it. @param {Runner[]} runners In order. */
export function podiumSteps(runners) {
  const placed = runners.filter(({ solved }) => solved).slice(0, 3);
  return placed.map((runner) =>
    make(
      "li",
      { class: hueOf(runner), "data-rank": runner.rank },
      avatar(runner),
      make("b", { class: "name" }, labelOf(runner)),
      make("span", { class: "step" }, make("b", {}, String(runner.rank)), make("span", {}, runner.figure ?? "")),
    ),
  );
}
