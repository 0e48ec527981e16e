// One pupil's board as it stands, and its replay. It lies beside the grid where there is room.

/** @import {Schemas} from "../api.js" */
/** @import {Move} from "../game/moves.js" */
import { asApiError, get } from "../api.js";
import { box, picture } from "../board/picture.js";
import { byId, onPress, partsOf } from "../dom.js";
import { decode } from "../game/code.js";
import { replay } from "../game/moves.js";
import { named, withNames } from "../pages/parts/people.js";
import { setText } from "../pages/parts/redraw.js";
import { turns } from "../pages/parts/refreshing.js";
import { t } from "../words.js";
import { describeCell } from "./grid.js";

const STEP = 700;

export class WorkPanel {
  dialog = byId("work", HTMLDialogElement);
  parts = partsOf(this.dialog);
  slider = byId("work-move", HTMLInputElement);
  /** "<the pupil's id>/<the board's number>". */
  place = "";
  /** @type {Schemas["PupilsWork"] | null} */
  #work = null;
  /** @type {Move[]} */
  #moves = [];
  #loadedFor = "";
  #begin = turns();
  #ticker = 0;

  /** @param {Record<string, string>} address */
  constructor(address) {
    this.address = address;
    onPress(this.parts.replay, () => (this.#ticker ? this.#stop() : this.#play()));
    this.slider.addEventListener("input", () => {
      this.#stop();
      this.#draw();
    });
    this.dialog.addEventListener("close", () => {
      if (this.dialog.open) return;
      this.#stop();
      this.place = "";
    });
    this.dialog.addEventListener("keydown", ({ key }) => key === "Escape" && this.dialog.close());
  }

  /** @param {string} place @param {Schemas["Grid"]} grid */
  open(place, grid) {
    this.#stop();
    [this.place, this.#work, this.#moves] = [place, null, []];
    this.#loadedFor = "";
    this.slider.max = this.slider.value = "0";
    this.parts.stage.replaceChildren();
    if (!this.dialog.open) this.dialog[matchMedia("(min-width: 60rem)").matches ? "show" : "showModal"]();
    this.follow(grid);
  }

  /** A board that is being played follows its pupil, unless a replay is under way. @param {Schemas["Grid"]} grid */
  async follow({ pupils }) {
    if (!this.place) return;
    const [pupil_id, number] = this.place.split("/");
    const pupil = pupils.find(({ id }) => id === pupil_id);
    const cell = pupil?.boards[Number(number) - 1];
    if (!pupil || !cell) return this.dialog.close();
    this.parts.title.replaceChildren(withNames(t("{name}, board {number}", { name: named(pupil.name), number })));
    if (this.#loadedFor === JSON.stringify(cell)) return;
    const isLatest = this.#begin();
    setText(this.parts.facts, describeCell(cell));
    try {
      const parts = { ...this.address, pupil_id, number };
      const work = await get("classes/{class_id}/assignments/{assignment_id}/pupils/{pupil_id}/{number}/", { parts });
      if (!isLatest()) return;
      const isAtEnd = this.slider.value === this.slider.max;
      [this.#work, this.#moves] = [work, work.log.moves.filter((move) => move.do !== "resume")];
      this.#loadedFor = JSON.stringify(cell);
      this.slider.max = String(this.#moves.length);
      if (isAtEnd) this.slider.value = this.slider.max;
      this.#draw();
    } catch (error) {
      if (isLatest()) setText(this.parts.facts, asApiError(error).message);
    }
  }

  #draw() {
    if (!this.#work) return;
    const [board, made] = [decode(this.#work.code), Number(this.slider.value)];
    const { patches } = replay(board, this.#moves.slice(0, made));
    const right = new Set(this.#work.solution.map(String));
    const shown = picture(board, patches, { sums: true });
    const wrong = patches.filter((patch) => !right.has(String(patch)));
    shown.firstElementChild?.append(...wrong.map((patch) => box("wrong", patch)));
    this.parts.stage.style.cssText = `--cols:${board.width};--rows:${board.height}`;
    this.parts.stage.replaceChildren(shown);
    this.parts.controls.hidden = !this.#moves.length;
    const place = t("Move {number} of {total}", { number: made, total: this.#moves.length });
    const aids = /** @type {Record<string, string>} */ ({ hint: t("Hint"), check: t("Check"), undo: t("Undo") });
    const aid = aids[this.#moves[made - 1]?.do];
    setText(this.parts.move, aid ? [place, aid].join(" · ") : place);
  }

  #play() {
    if (this.slider.value === this.slider.max) this.slider.value = "0";
    this.parts.replay.textContent = t("Pause");
    this.#draw();
    this.#ticker = window.setInterval(() => {
      this.slider.stepUp();
      this.#draw();
      if (this.slider.value === this.slider.max) this.#stop();
    }, STEP);
  }

  #stop() {
    clearInterval(this.#ticker);
    this.#ticker = 0;
    this.parts.replay.textContent = t("Replay");
  }
}
