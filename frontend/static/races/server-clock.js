// The server's time, counted on from its replies. The device's own date may be wrong, or be changed, and is never read.

/** A cached reply is a little older than it seems. */
const STALE = 1000;

export class ServerClock {
  /** @type {number | null} The server's time, less the device's count. */
  #offset = null;

  /**
   * A reply was written before it arrived, so the latest time that any reply implies is the nearest to the truth. That
   * also mends a count that stood still while the device slept. Only a reply that proves the clock fast sets it back.
   * @param {number} stated The server's time in a reply. @param {number} asked @param {number} received By the count.
   */
  learn(stated, asked, received) {
    const [least, most] = [stated - received, stated - asked + STALE];
    this.#offset = this.#offset === null || this.#offset > most ? least : Math.max(this.#offset, least);
  }

  now(count = performance.now()) {
    return count + (this.#offset ?? 0);
  }
}
