// The asker's own seat in a race. The poll is the same for everyone, so this comes from routes of its own.

/** @import {Schemas} from "../api.js" */
/** @import {RacePoll} from "./poll.js" */
import { get, orNull, post } from "../api.js";

/** Sends "change". */
export class OwnSeat extends EventTarget {
  /** @type {Schemas["OwnSeat"] | null} Null until the server has said. */
  #known = null;
  /** @type {boolean | null} Whether someone who is not playing has asked to. */
  #wantsToPlay = null;
  #checkedFor = "";
  #isChecking = false;
  #changes = 0;

  /** @param {RacePoll} poll */
  constructor(poll) {
    super();
    this.poll = poll;
    this.parts = { code: poll.code };
    poll.addEventListener("change", () => this.#check());
    // Another tab may have joined or left meanwhile.
    document.addEventListener("visibilitychange", () => {
      this.#checkedFor = "";
    });
  }

  get isKnown() {
    return this.#known !== null;
  }

  get isRemoved() {
    return Boolean(this.#known?.removed);
  }

  get seat() {
    return this.#known?.seat ?? null;
  }

  /** Their line in the standings. */
  get row() {
    return this.poll.race?.players.find(({ id }) => id === this.seat?.id);
  }

  get isSeated() {
    return Boolean(this.seat && !this.seat.left);
  }

  get isPlayer() {
    return this.isSeated && Boolean(this.seat?.nickname);
  }

  get isJoining() {
    return !this.isPlayer && (this.#wantsToPlay ?? !this.isSeated);
  }

  get isHost() {
    return this.isSeated && this.poll.race?.host === this.seat?.id;
  }

  get isOpener() {
    return Boolean(this.seat) && this.poll.race?.opener === this.seat?.id;
  }

  get isLockedOut() {
    return !this.seat && Boolean(this.poll.race?.locked);
  }

  get canTakeOver() {
    return !this.isHost && (this.isOpener || (this.isSeated && Boolean(this.poll.race?.host_gone)));
  }

  refresh() {
    this.#changes++;
    this.#checkedFor = "";
    this.#check();
  }

  /** @param {boolean} wanted */
  wantToPlay(wanted) {
    this.#wantsToPlay = wanted;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {string} nickname */
  async join(nickname) {
    await this.#change(await post("races/{code}/join/", { nickname }, { parts: this.parts }));
  }

  async takeOver() {
    await this.#change(await post("races/{code}/take-over/", {}, { parts: this.parts }));
  }

  async leave() {
    await post("races/{code}/leave/", {}, { parts: this.parts });
    this.#wantsToPlay = null;
    await this.#change({ seat: this.seat && { ...this.seat, left: true }, removed: false });
  }

  /** @param {Schemas["OwnSeat"]} known */
  async #change(known) {
    this.#changes++;
    await this.poll.refresh(); // So that the next screen has them in it.
    this.#changes++;
    this.#checkedFor = "";
    this.#known = known;
    this.dispatchEvent(new Event("change"));
  }

  /** Ask again only when the poll hints at a change: a player's line has gone, or the race has moved on without them. */
  async #check() {
    const { race, failure } = this.poll;
    const unlisted = `unlisted ${race?.state} ${this.isRemoved && race?.revision}`; // A removal may be undone.
    const hint = () => (this.row ? `listed ${this.row.away} ${this.row.nickname}` : unlisted);
    if (!race || failure || this.#isChecking || hint() === this.#checkedFor) return;
    const changes = this.#changes;
    this.#isChecking = true;
    let known = await orNull(get("races/{code}/seat/", { parts: this.parts, seconds: 6 }));
    if (known?.seat && !this.#known)
      known = await orNull(post("races/{code}/here/", {}, { parts: this.parts, seconds: 6 }));
    this.#isChecking = false;
    if (!known || changes !== this.#changes) return; // The next poll asks again.
    this.#known = known;
    this.#checkedFor = race.revision === this.poll.race?.revision ? hint() : "";
    this.dispatchEvent(new Event("change"));
  }
}
