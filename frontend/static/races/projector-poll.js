// A poll that can move on to a rematch. Loading another page would end full screen.

import { RacePoll } from "./poll.js";

export class FollowingPoll extends RacePoll {
  /** @param {string} code */
  moveTo(code) {
    if (code === this.code) return;
    this.code = code;
    this.race = null;
    this.refresh();
  }

  /** A reply about the last race may still be on its way. @param {import("./poll.js").Race} race */
  accept(race) {
    if (race.code === this.code) super.accept(race);
  }
}
