// Elapsed time by the steady clock, which no change of date or time zone moves.

const IDLE_AFTER = 5 * 60_000;

/** It counts no further than five minutes past the last input, however late anything comes to read it. */
export class Stopwatch {
  #banked = 0;
  #since = 0;
  #until = 0;
  running = false;

  read() {
    const counted = this.running ? Math.min(performance.now(), this.#until) - this.#since : 0;
    return Math.round(this.#banked + Math.max(0, counted));
  }

  /** @param {number} elapsed */
  set(elapsed) {
    this.#banked = elapsed;
    this.#since = performance.now();
  }

  /** @param {boolean} running */
  run(running) {
    if (!this.running) this.noteInput();
    this.set(this.read());
    this.running = running;
  }

  noteInput() {
    if (!this.isIdle()) this.#until = performance.now() + IDLE_AFTER;
  }

  isIdle() {
    return this.running && performance.now() >= this.#until;
  }
}
