// Everyone's lanes, for those who have finished and those who only watch.

/** @import {Race, RacePoll} from "./poll.js" */
/** @import {OwnSeat} from "./seat.js" */
import { byId, onPress, partsOf, setAttributes } from "../dom.js";
import { setText } from "../pages/parts/redraw.js";
import { route } from "../routes.js";
import { t, tn } from "../words.js";
import { askToEnd, onAsk, showTimeLeft } from "./controls.js";
import { drawLanes } from "./lanes.js";
import { namePlace, runnersOf } from "./words.js";

export class Watching {
  root = byId("watching");
  parts = partsOf(this.root);

  /** @param {RacePoll} poll @param {OwnSeat} own */
  constructor(poll, own) {
    this.poll = poll;
    this.own = own;
    const { code } = poll;
    this.parts.code.textContent = code; // For whoever arrives late.
    setAttributes(this.parts.projector, { href: route("race_screen", { code }) });
    onPress(this.parts.play, () => own.wantToPlay(true));
    onPress(this.parts.end, () => askToEnd(poll));
    onAsk(this.parts["take-over"], () => own.takeOver());
  }

  /** @param {Race} race */
  draw(race) {
    const { parts, own } = this;
    const { players, board_count } = race;
    const left = players.filter(({ solved, away }) => solved < board_count && !away).length;
    const row = own.row?.solved === board_count && own.row; // The standings may be a poll behind the last answer.
    const facts = [
      row && namePlace(row.rank, players.length),
      tn("{count} still playing", "{count} still playing", left),
    ];
    setText(parts.title, own.isPlayer ? t("You have finished") : t("The race is on"));
    setText(parts.progress, facts.filter(Boolean).join(" · "));
    drawLanes(parts.lanes, runnersOf(race, own.seat?.id), board_count);
    parts.projector.hidden = parts.end.hidden = !own.isHost && !own.isOpener;
    parts["take-over"].hidden = !own.canTakeOver;
    parts.play.hidden = own.isSeated || own.isLockedOut;
  }

  tick() {
    showTimeLeft(this.parts["time-left"], this.poll.timeLeft());
  }
}
