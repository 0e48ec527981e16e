// The count-in, which every device takes from the server's clock. It stays up until the player's board has come.

/** @import {Race, RacePoll} from "./poll.js" */
import { byId, make, partsOf } from "../dom.js";
import { setText } from "../pages/parts/redraw.js";
import { t } from "../words.js";
import { nameRace } from "./words.js";

export class CountIn {
  root = byId("count-in");
  parts = partsOf(this.root);

  /** @param {RacePoll} poll */
  constructor(poll) {
    this.poll = poll;
  }

  /** @param {Race} race */
  draw(race) {
    setText(this.parts.title, this.poll.state === "starting" ? t("Get ready") : t("Your board is on its way"));
    setText(this.parts.facts, nameRace(race));
  }

  tick() {
    const figure = String(this.poll.countIn() || "");
    if (this.parts.count.textContent !== figure) this.parts.count.replaceChildren(make("span", {}, figure));
  }
}
