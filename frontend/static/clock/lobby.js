// The lobby: the choice of game and pace, and the player's record at each.

import { get } from "../api.js";
import { byId, partsOf } from "../dom.js";
import { GAMES, gameNamed } from "../game/games.js";
import { recallOwn, rememberOwn } from "../store/personal.js";
import { formatNumber } from "../words.js";

/** @typedef {{game: string, pace: string}} Course */

const PACES = ["standard", "relaxed"];

export class Lobby {
  /** @type {import("../api.js").Schemas["Record"][]} */
  #records = [];
  #form = byId("paces", HTMLFormElement);

  constructor() {
    this.#form.pace.value = recallOwn("pace", "");
    this.#form.game.value = gameNamed(new URLSearchParams(location.search).get("game") ?? recallOwn("clock-game", ""));
    this.#draw();
    this.#form.addEventListener("change", () => {
      rememberOwn("pace", this.course.pace);
      rememberOwn("clock-game", this.course.game);
      this.#draw();
    });
  }

  /** @returns {Course} */
  get course() {
    return { game: this.#form.game.value, pace: this.#form.pace.value };
  }

  /** Undefined until the server has said. @param {Course} course */
  recordOn({ game, pace }) {
    return this.#records.find((record) => record.game === game && record.pace === pace);
  }

  /** Resolves to the run in progress, if there is one. */
  async loadRecords() {
    const replies = await Promise.all(GAMES.map((game) => get("clock/records/", { query: { game } })));
    this.#records = replies.flatMap(({ paces }) => paces);
    this.#draw();
    return replies[0].active;
  }

  #draw() {
    for (const pace of PACES) {
      const [cabinet, record] = [byId(`cabinet-${pace}`), this.recordOn({ ...this.course, pace })];
      cabinet.hidden = pace !== this.course.pace;
      if (!record) continue;
      const parts = partsOf(cabinet);
      parts.best.textContent = formatNumber(record.best);
      parts.runs.textContent = formatNumber(record.runs);
      for (const wave of cabinet.querySelectorAll("li"))
        wave.toggleAttribute("data-cleared", record.best >= Number(wave.dataset.first));
    }
  }
}
