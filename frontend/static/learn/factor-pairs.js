// The first lesson: every rectangle of 12, and then why 7 has only a strip. It is drawn on a grid with no clues.

/** @import {Stroke} from "../board/stroke.js" */
/** @import {Patch} from "../game/code.js" */
import { Gestures } from "../board/gestures.js";
import { sumOf } from "../board/picture.js";
import { BoardView } from "../board/view.js";
import { byId, make, onPress, partsOf } from "../dom.js";
import { around } from "../game/rules.js";
import { startShell } from "../pages/shell.js";
import { t, tn } from "../words.js";
import { markLessons } from "./finished.js";

const [COMPOSITE, PRIME] = [12, 7];
const parts = partsOf(byId("pairs"));
const view = new BoardView(parts.stage, { width: COMPOSITE, height: PRIME, clues: [] });
let number = COMPOSITE;
/** @type {Map<number, Patch>} By its shorter side. */
const found = new Map();

/** The shorter side of each of the number's rectangles. */
function sides() {
  return Array.from({ length: Math.floor(Math.sqrt(number)) }, (_, n) => n + 1).filter((side) => number % side === 0);
}

function isDone() {
  return found.size === sides().length;
}

/** @param {Stroke} stroke */
function patchOf({ from, to }) {
  return around([from, to].map(([row, col]) => /** @type {Patch} */ ([row, col, 1, 1])));
}

/** @param {string} text */
function say(text) {
  parts.status.textContent = text;
}

/** @param {Patch} patch */
function take(patch) {
  const [, , height, width] = patch;
  const [side, sum] = [Math.min(height, width), sumOf(patch)];
  if (height * width === 1) return say("");
  if (height * width !== number) {
    view.shake(patch);
    return say(t("{sum}. You need {number} cells.", { sum, number }));
  }
  view.draw({ patches: [], accents: [{ kind: "patch counted hue0", patch, says: sum }] });
  if (found.has(side)) return say(t("{sum}. You have that pair already, whichever way it lies.", { sum }));
  found.set(side, patch);
  say(t("Yes, {sum}. Find another.", { sum }));
  draw();
}

function draw() {
  const [done, isPrime] = [isDone(), number === PRIME];
  parts.task.textContent = t("Draw every rectangle of {number} cells.", { number });
  const listed = [...found.values()].map((patch) => make("li", { class: "hue0", translate: "no" }, sumOf(patch)));
  const open =
    isPrime || done
      ? []
      : sides()
          .slice(found.size)
          .map(() => make("li", {}, "?"));
  parts.found.replaceChildren(...listed, ...open);
  [parts.hint.hidden, parts.next.hidden, parts.onward.hidden] = [done, !done || isPrime, !done || !isPrime];
  parts.leftovers.hidden = parts.onward.hidden;
  if (!done) return;
  (isPrime ? parts.onward : parts.next).focus();
  if (!isPrime) return say(t("That is all three: 1 and 12, 2 and 6, 3 and 4. Five rows would leave cells over."));
  say(t("That strip is the only one. Any other rows leave cells over, so 7 is a prime."));
  parts.leftovers.replaceChildren(...[2, 3, 4].map(leftover));
  markLessons(location.pathname);
}

/** Seven cells set out in rows, with those that are left over. @param {number} rows */
function leftover(rows) {
  const over = PRIME % rows;
  const cells = Array.from({ length: PRIME }, (_, n) => make("i", { class: n < PRIME - over ? "hue0" : "hue1" }));
  const caption = t("{rows} rows: {over} over", { rows, over });
  return make("figure", {}, make("div", { style: `--rows:${rows}` }, ...cells), make("figcaption", {}, caption));
}

startShell();
markLessons();
view.sums = true;
new Gestures(view, {
  isActive: () => !isDone(),
  isPanning: () => false,
  tap: () => false,
  preview: (stroke, aloud) => {
    const patch = patchOf(stroke);
    view.select(patch);
    if (aloud) say(patch[2] * patch[3] > 1 ? sumOf(patch) : t("Now pick the opposite corner."));
  },
  commit: (stroke) => take(patchOf(stroke)),
  cancel: () => view.select(null),
  erase: () => {},
  hold: () => false,
});
onPress(parts.hint, () => {
  const rows = sides().find((side) => !found.has(side)) ?? 1;
  say(tn("Try {count} row. How long must it be?", "Try {count} rows. How long must each be?", rows));
});
onPress(parts.next, () => {
  number = PRIME;
  found.clear();
  view.draw({ patches: [] });
  say(t("Try two rows, and three. Does anything work?"));
  draw();
  view.cells[0].focus();
});
say(t("Drag from corner to corner."));
draw();
