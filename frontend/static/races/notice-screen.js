// The screen that says why there is no race to show, or no way into it.

/** @import {RacePoll} from "./poll.js" */
/** @import {OwnSeat} from "./seat.js" */
import { byId, onPress, partsOf, readJson, setAttributes } from "../dom.js";
import { setText } from "../pages/parts/redraw.js";
import { route } from "../routes.js";
import { t } from "../words.js";

export class Notice {
  root = byId("notice");
  parts = partsOf(this.root);
  /** @type {number} */
  #mostPlayers = readJson().most_players;

  /** @param {RacePoll} poll @param {OwnSeat} own */
  constructor(poll, own) {
    this.poll = poll;
    this.own = own;
    onPress(this.parts.watch, () => own.wantToPlay(false));
  }

  /** @returns {{title: string, text: string, isFinal?: boolean, canWatch?: boolean} | null} */
  reason() {
    const { race, failure } = this.poll;
    const { own } = this;
    if (failure?.status === 404) {
      const text = t("Check the code, or ask the host for the link. Old races are cleared away.");
      return { title: t("No race has this code"), text, isFinal: true };
    }
    if (!race || !own.isKnown) return { title: t("Finding the race…"), text: failure?.message ?? "" };
    if (own.isRemoved)
      return {
        title: t("The host removed you from this race"),
        text: t("Only they can let you back in."),
        isFinal: true,
      };
    if (race.state === "over" && !race.was_run)
      return { title: t("This race is closed"), text: t("It ended before anyone started it."), isFinal: true };
    if (race.state !== "over" && own.isJoining && own.isLockedOut) {
      const text = t("Ask the host to unlock it. You can join here as soon as they do.");
      return { title: t("This race is locked"), text, isFinal: true, canWatch: true };
    }
    const isFull = race.players.filter(({ away, solved }) => !away || solved).length >= this.#mostPlayers;
    if (race.state !== "over" && own.isJoining && !own.row && !own.isOpener && isFull) {
      const text = t("Every place is taken. If one comes free, you can join here.");
      return { title: t("This race is full"), text, isFinal: true, canWatch: true };
    }
    return null;
  }

  draw() {
    const { title = "", text = "", isFinal, canWatch } = this.reason() ?? {};
    setText(this.parts.title, title);
    setText(this.parts.text, text);
    this.parts.ways.hidden = !isFinal;
    this.parts.watch.hidden = !canWatch;
    // A rematch that closed leads back to the race before it, which can have another.
    const earlier = this.poll.state === "over" && !this.own.isRemoved && this.poll.race?.earlier;
    setAttributes(this.parts.earlier, { hidden: !earlier, href: earlier && route("race", { code: earlier }) });
    this.parts.elsewhere.classList.toggle("primary", !earlier);
  }
}
