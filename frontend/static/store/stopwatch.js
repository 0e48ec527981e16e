// Elapsed time by the steady clock, which no change of date or time zone moves.

export class Stopwatch {
  #banked = 0;
  #since = 0;
  running = false;

  read() {
    return Math.round(this.#banked + (this.running ? performance.now() - this.#since : 0));
  }

  /** @param {number} elapsed */
  set(elapsed) {
    this.#banked = elapsed;
    this.#since = performance.now();
  }

  /** @param {boolean} running */
  run(running) {
    this.set(this.read());
    this.running = running;
  }
}
