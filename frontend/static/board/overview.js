// A small map of a zoomed board, with a frame around the part in view. Touches pass through it.

/** @import {Patch} from "../game/code.js" */
/** @import {BoardView} from "./view.js" */
import { makeSvg, setAttributes } from "../dom.js";
import { brokenRule, cluesIn } from "../game/rules.js";

export { scrollAtEdges } from "./edges.js"; // Zoom loads the two together.

const NEAR = 3; // Cells: about what it covers.

export class Overview {
  #parts = makeSvg("g");
  #frame = makeSvg("rect", { class: "in-view" });
  #element = makeSvg("svg", { class: "overview", "aria-hidden": "true" }, this.#parts, this.#frame);

  /** @param {BoardView} view */
  constructor(view) {
    this.view = view;
    view.addEventListener("draw", () => this.#element.isConnected && this.#draw());
  }

  /** @param {boolean} isShown */
  show(isShown) {
    if (!isShown) return this.#element.remove();
    this.view.holder.append(this.#element);
    this.#draw();
    this.follow();
  }

  follow() {
    const { left, top, width, height } = this.view.inView();
    const { size } = this.view;
    setAttributes(this.#frame, { x: Math.max(0, left), y: Math.max(0, top) });
    setAttributes(this.#frame, { width: Math.min(width, size.width), height: Math.min(height, size.height) });
    // Any cell can be scrolled out from under it but those of the last corner, so there it moves aside.
    const isAtEnd = (/** @type {number} */ start, /** @type {number} */ rest) =>
      rest <= Math.max(0.1, Math.min(NEAR, start));
    const isInTheWay = isAtEnd(left, size.width - left - width) && isAtEnd(top, size.height - top - height);
    this.#element.classList.toggle("aside", isInTheWay);
  }

  #draw() {
    const { board, colours, scene, size } = this.view;
    /** @type {(patch: Patch, classes: string, inset: number) => Element} */
    const rect = (patch, classes, inset) => {
      const [y, x, height, width] = this.view.seen(patch).map((value, n) => value + (n < 2 ? inset : -2 * inset));
      return makeSvg("rect", { class: classes, x, y, width, height });
    };
    const tone = (/** @type {Patch} */ patch) =>
      brokenRule(board, patch) ? "faulty" : `hue${colours[cluesIn(board, patch)[0]]}`;
    setAttributes(this.#element, { viewBox: `0 0 ${size.width} ${size.height}` });
    this.#parts.replaceChildren(
      ...board.clues.map(({ row, col }) => rect([row, col, 1, 1], "", 0.25)),
      ...scene.patches.map((patch) => rect(patch, tone(patch), 0.1)),
    );
  }
}
