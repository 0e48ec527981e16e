// The lobby: the choice of pace, and the player's record at each.

import { byId, partsOf } from "../dom.js";
import { recallOwn, rememberOwn } from "../store/personal.js";
import { formatNumber } from "../words.js";

/** @typedef {import("../api.js").Schemas["Record"]} PaceRecord */

export class Lobby {
  /** @type {Map<string, PaceRecord>} */
  #records = new Map();
  #choices = [...byId("paces").querySelectorAll("input")];

  constructor() {
    const remembered = this.#choices.find((input) => input.value === recallOwn("pace", ""));
    if (remembered) remembered.checked = true;
    this.#showPace();
    byId("paces").addEventListener("change", () => {
      rememberOwn("pace", this.pace);
      this.#showPace();
    });
  }

  get pace() {
    return this.#choices.find((input) => input.checked)?.value ?? "standard";
  }

  /** Undefined until the server has said. @param {string} pace */
  bestAt(pace) {
    return this.#records.get(pace)?.best;
  }

  /** @param {PaceRecord[]} records */
  showRecords(records) {
    for (const record of records) {
      this.#records.set(record.pace, record);
      const cabinet = byId(`cabinet-${record.pace}`);
      const parts = partsOf(cabinet);
      parts.best.textContent = formatNumber(record.best);
      parts.runs.textContent = formatNumber(record.runs);
      for (const wave of cabinet.querySelectorAll("li"))
        wave.toggleAttribute("data-cleared", record.best >= Number(wave.dataset.first));
    }
  }

  #showPace() {
    for (const { value, checked } of this.#choices) byId(`cabinet-${value}`).hidden = !checked;
  }
}
