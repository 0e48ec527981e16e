// The time that is left in a run, as a figure and a bar.

import { make, partsOf } from "../dom.js";
import { formatTime } from "../words.js";

const NEARLY_OUT = 10_000;

export class Countdown {
  #fullBar = 0;
  #isNearlyOut = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.parts = partsOf(root);
  }

  restart() {
    this.#fullBar = 0;
  }

  /** True as the time first runs low. @param {number} left */
  show(left) {
    const wasNearlyOut = this.#isNearlyOut;
    this.#isNearlyOut = left < NEARLY_OUT;
    this.#fullBar = Math.max(this.#fullBar, left);
    this.parts["time-left"].textContent = formatTime(left + 999);
    this.parts.bar.style.scale = `${left / this.#fullBar} 1`;
    this.root.classList.toggle("nearly-out", this.#isNearlyOut);
    return left > 0 && this.#isNearlyOut && !wasNearlyOut;
  }

  /** @param {number} milliseconds */
  showBonus(milliseconds) {
    const flyer = this.parts.timer.appendChild(make("span", { class: "bonus" }, `+${milliseconds / 1000}`));
    setTimeout(() => flyer.remove(), 1000);
  }
}
