// The end of a race: the podium and the results, Share, and the way to the rematch.

/** @import {Race, RacePoll} from "./poll.js" */
/** @import {OwnSeat} from "./seat.js" */
import { get, orNull, post } from "../api.js";
import { byId, onPress, partsOf, setAttributes } from "../dom.js";
import { named, withNames } from "../pages/parts/people.js";
import { redraw, setText } from "../pages/parts/redraw.js";
import { share } from "../pages/parts/sharing.js";
import { offerReview } from "../review/timed.js";
import { route, unprefixed } from "../routes.js";
import { formatTime, t, tn } from "../words.js";
import { onAsk } from "./controls.js";
import { podiumSteps } from "./podium.js";
import { boardLink, resultsFile, timesTable } from "./results.js";
import { namePlace, nameRace, runnersOf } from "./words.js";
import { settleWork } from "./work.js";

/** Long enough to see what is about to happen, and to stay. */
const FOLLOW_AFTER = 3000;

export class Ending {
  root = byId("end");
  parts = partsOf(this.root);
  /** The revision that the results were fetched for. A nickname may change after the end. */
  #resultsFor = -1;
  #wasTooLate = false;
  /** Only a page that was open before the rematch follows it. One opened later is there for the results. */
  #mayFollow = false;
  #following = 0;

  /** @param {RacePoll} poll @param {OwnSeat} own */
  constructor(poll, own) {
    this.poll = poll;
    this.own = own;
    const { parts } = this;
    poll.addEventListener("change", () => {
      if (poll.race && !poll.race.rematch) this.#mayFollow = true;
    });
    for (const kind of ["xlsx", "csv"]) setAttributes(parts[kind], { href: resultsFile(poll.code, kind) });
    onPress(parts.share, () => poll.race && share(this.#summary(poll.race), parts.share));
    onPress(parts.stay, () => {
      this.#stay();
      parts.rematch.focus();
    });
    onAsk(parts.rematch, async () => {
      const asked = () => post("races/{code}/rematch/", {}, { parts: { code: poll.code } });
      // The room that the poll names may have closed unstarted, and asking then opens another.
      this.#go(own.seat ? (await asked()).code : (poll.race?.rematch ?? poll.code));
    });
  }

  /** @param {Race} race */
  draw(race) {
    const { parts, own } = this;
    const runners = runnersOf(race, own.seat?.id);
    const title = this.#nameWinner(race);
    redraw(parts.title, title, () => [withNames(title)]);
    redraw(parts.podium, runners, () => podiumSteps(runners.map((runner) => withScore(runner, race))));
    parts.podium.hidden = !parts.podium.children.length;
    setText(parts.outcome, this.#outcome(race));
    parts.xlsx.hidden = parts.csv.hidden = !own.isOpener;
    this.#wasTooLate ||= settleWork(race.code, own.row?.solved ?? 0);
    offerReview(parts.review, "race", race.code);
    parts.late.hidden = !this.#wasTooLate;
    const { rematch } = race;
    if (rematch && this.#mayFollow && own.isSeated)
      this.#following ||= window.setTimeout(() => this.#go(rematch), FOLLOW_AFTER);
    this.#drawRematch();
    this.#loadResults(race.revision);
  }

  #drawRematch() {
    const { parts } = this;
    const isOpen = Boolean(this.poll.race?.rematch);
    setText(parts.next, this.#following ? t("A rematch is open. You are going there now.") : "");
    setText(parts.rematch, isOpen ? t("Go to the rematch") : t("Rematch"));
    parts.rematch.hidden = !isOpen && !this.own.seat;
    parts.stay.hidden = !this.#following;
    parts.share.hidden = Boolean(this.#following);
  }

  #stay() {
    clearTimeout(this.#following);
    this.#following = 0;
    this.#mayFollow = false;
    this.#drawRematch();
  }

  /** Back then leads to these results, and stays there. @param {string} code */
  #go(code) {
    if (this.poll.race) this.poll.accept({ ...this.poll.race, rematch: code });
    this.#stay();
    location.assign(route("race", { code }));
  }

  /** @param {number} revision */
  async #loadResults(revision) {
    if (this.#resultsFor === revision) return;
    this.#resultsFor = revision;
    const results = await orNull(get("races/{code}/results/", { parts: { code: this.poll.code } }));
    if (this.#resultsFor !== revision) return;
    if (!results) {
      this.#resultsFor = -1; // The next poll asks again.
      return;
    }
    redraw(this.parts.times, results.players, () => timesTable(results, this.own.seat?.id));
    redraw(this.parts.boards, results.boards, () => results.boards.map(boardLink));
    this.parts.results.hidden = this.parts.leisure.hidden = false;
  }

  /** @param {Race} race */
  #nameWinner({ players }) {
    const winners = players.filter(({ rank, solved }) => rank === 1 && solved);
    if (!winners.length) return t("The race is over");
    if (winners.length > 1) return t("It is a tie");
    if (winners[0].id === this.own.seat?.id) return t("You won!");
    if (!winners[0].nickname) return t("The race is over");
    return t("{nickname} won", { nickname: named(winners[0].nickname) });
  }

  /** @param {Race} race */
  #outcome(race) {
    const { row } = this.own;
    if (!race.players[0]?.solved) return t("Nobody solved a board.");
    if (!row) return [t("This race is over"), tn("{count} player", "{count} players", race.players.length)].join(" · ");
    const solved = tn("{solved} of {count} board", "{solved} of {count} boards", race.board_count, {
      solved: row.solved,
    });
    return row.solved ? [namePlace(row.rank, race.players.length), solved].join(" · ") : solved;
  }

  /** It names nobody else. @param {Race} race */
  #summary(race) {
    const { row } = this.own;
    const stripes = row && "🟩".repeat(row.solved) + "⬜".repeat(race.board_count - row.solved);
    const result = row?.solved ? [stripes, namePlace(row.rank, race.players.length), formatTime(row.elapsed_ms)] : [];
    const lines = [
      t("{site} race", { site: document.body.dataset.site ?? "" }),
      nameRace(race),
      result.join(" · "),
      location.origin + unprefixed(route("race", { code: race.code })),
    ];
    return lines.filter(Boolean).join("\n");
  }
}

/** A step shows a finisher's time, and how far anyone else got. @param {import("./lanes.js").Runner} runner @param {Race} race */
function withScore(runner, { board_count }) {
  return { ...runner, figure: runner.figure || `${runner.solved}/${board_count}` };
}
