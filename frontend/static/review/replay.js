// A review on the page: the board at one frame, the timeline, and the card that speaks of that frame.

/** @import {Schemas} from "../api.js" */
/** @import {Move} from "../game/moves.js" */
/** @import {Table} from "../table/table.js" */
import { byId, enable, make, setAttributes } from "../dom.js";
import { gameOf } from "../game/code.js";
import { locatePatch } from "../game/names.js";
import { showSteps } from "../table/steps.js";
import { formatFacts, formatTime, t } from "../words.js";
import { framesOf, highlightsOf } from "./frames.js";
import { remarkOn, verdictOn } from "./remarks.js";
import { patchesBefore, sceneAt } from "./scenes.js";
import { Timeline } from "./timeline.js";

/** A replay runs at least this much quicker than the solve, and more so if it would otherwise outlast LONGEST_REPLAY. */
const LEAST_SPEED = 3;
const LONGEST_REPLAY = 20_000;
const FRAME_MS = { least: 120, most: 1500, marked: 1800 };

export class Replay {
  #index = 0;
  #timer = 0;
  #showsSteps = false;

  /** @param {Table} table @param {Move[]} moves @param {Schemas["Review"]} review */
  constructor(table, moves, review) {
    this.table = table;
    this.moves = moves;
    this.review = review;
    this.frames = framesOf(moves, review);
    this.highlights = highlightsOf(this.frames);
    const range = byId("scrub", HTMLInputElement);
    this.timeline = new Timeline(table.parts.strip, range, this.frames, (index) => this.#pick(index));
    table.onPress("play", () => (this.#timer ? this.#pick(this.#index) : this.#play()));
    table.onPress("why", () => (this.#showsSteps ? this.#pick(this.#index) : this.#explain()));
    table.onPress("onward", () => this.#pick(this.#nextHighlight()));
    enable(table.parts.play, true);
    this.#pick(this.highlights[0] ?? this.frames.length - 1);
  }

  /** @param {number} index */
  #pick(index) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#show(index);
  }

  #nextHighlight() {
    return this.highlights[(this.highlights.indexOf(this.#index) + 1) % this.highlights.length];
  }

  /** From a highlight, which is where a review opens, it plays the whole solve. */
  #play() {
    const last = this.frames.length - 1;
    const speed = Math.max(LEAST_SPEED, this.frames[last].time / LONGEST_REPLAY);
    /** @param {number} index */
    const run = (index) => {
      if (index === last) return this.#pick(last);
      const next = this.frames[index + 1];
      const lasts = Math.min(FRAME_MS.most, Math.max(FRAME_MS.least, next.ms / speed));
      this.#timer = window.setTimeout(run, this.highlights.includes(index) ? FRAME_MS.marked : lasts, index + 1);
      this.#show(index);
    };
    run(this.#index === last || this.highlights.includes(this.#index) ? 0 : this.#index);
  }

  /** @param {number} index */
  #show(index) {
    const { table, moves, review } = this;
    const [{ view }, frame] = [table, this.frames[index]];
    [this.#index, this.#showsSteps] = [index, false];
    const { position, accents, dashed } = sceneAt(view.board, moves, review, frame);
    const move = moves[frame.moves - 1];
    const seen = move && { ...move, add: move.add?.map((patch) => view.seen(patch)) };
    const isVerdict = position.solved && ["move", "hint"].includes(frame.kind);
    const { title, text } = isVerdict ? verdictOn(review) : remarkOn(frame, view.board, seen, position.patches);
    this.timeline.show(index, formatFacts([formatTime(frame.time), title]));
    this.#drawButtons();
    table.update({
      position,
      accents,
      shown: null,
      shownMarks: null,
      time: review.exact ? formatTime(frame.time) : "",
      message: {
        tone: "note",
        lead: make("b", { class: "lead-in" }, title, " "),
        text,
        unseen: dashed ? t("The dashed patch is {patch}.", { patch: locatePatch(view.seen(dashed)) }) : undefined,
        reword: () => this.#show(this.#index),
      },
    });
  }

  #explain() {
    this.#pick(this.#index);
    const { table } = this;
    const { reasons } = this.frames[this.#index];
    if (!reasons) return;
    this.#showsSteps = true;
    this.#drawButtons();
    const from = patchesBefore(table.game.board, this.moves, reasons);
    showSteps(table, reasons.steps, { placing: true, from, marks: [] });
  }

  #drawButtons() {
    const { parts, game } = this.table;
    const { reasons, kind } = this.frames[this.#index];
    const isPlaying = Boolean(this.#timer);
    const technique = isPlaying ? null : reasons?.technique;
    const place = this.highlights.indexOf(this.#index);
    setAttributes(parts.play, { "aria-label": isPlaying ? t("Pause") : t("Play"), "data-playing": isPlaying });
    setAttributes(parts.status, { "aria-live": isPlaying && "off" });
    parts.why.hidden = !technique;
    parts.why.textContent = this.#showsSteps ? t("Hide why") : t("Show why");
    const query = new URLSearchParams({ technique: technique ?? "", game: gameOf(game.board) });
    Object.assign(parts.practise, { hidden: !technique || kind === "praise", search: String(query) });
    parts.onward.hidden = this.#showsSteps || this.highlights.length <= (place < 0 ? 0 : 1);
    parts.onward.textContent = place < 0 ? t("Key moments") : t("Next");
    parts.place.textContent = place < 0 || parts.onward.hidden ? "" : `${place + 1}/${this.highlights.length}`;
  }
}
