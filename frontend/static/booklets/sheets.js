// Keeps the sheets level with the form. Until they are, the styles let none of them print.

import { byId, make } from "../dom.js";
import { drawPictures } from "../pages/parts/pictures.js";
import { t } from "../words.js";

const SECONDS = 40;

export class Sheets {
  /** @type {Promise<boolean> | null} */
  #updating = null;

  /** @param {string} address @param {() => string} choices What the form shows. @param {string} shown What the sheets are of. */
  constructor(address, choices, shown) {
    this.address = address;
    this.choices = choices;
    this.shown = shown;
    drawPictures();
  }

  /** Whether the sheets are of what the form shows. */
  mark() {
    const isLevel = this.shown === this.choices();
    byId("main").classList.toggle("stale", !isLevel);
    byId("main").classList.toggle("ready", isLevel && byId("sheets").childElementCount > 0);
    return isLevel;
  }

  /** Resolves with whether there is a booklet to print. One request goes at a time, so none can overtake another. */
  update() {
    this.#updating ??= this.#catchUp().finally(() => {
      this.#updating = null;
    });
    return this.#updating;
  }

  async #catchUp() {
    while (!this.mark()) {
      const asked = this.choices();
      const page = await this.#fetch(asked);
      if (asked !== this.choices()) continue;
      if (typeof page === "string") {
        this.shown = "";
        byId("outcome").replaceChildren(make("p", { class: "error" }, page));
        return false;
      }
      for (const id of ["outcome", "sheets"]) byId(id).replaceChildren(...(page.getElementById(id)?.childNodes ?? []));
      drawPictures();
      this.shown = asked;
    }
    return byId("sheets").childElementCount > 0;
  }

  /** The new sheets, or a sentence on why there are none. @param {string} choices */
  async #fetch(choices) {
    try {
      const signal = AbortSignal.timeout(SECONDS * 1000);
      const response = await fetch(this.address, { method: "POST", body: new URLSearchParams(choices), signal });
      const template = make("template");
      template.innerHTML = await response.text(); // Our own server's, which has escaped every title.
      if (template.content.getElementById("sheets")) return template.content;
      return t("The server could not make the booklet just now. Press Print to try again.");
    } catch {
      return t("The server cannot be reached, so the booklet is not up to date. Press Print to try again.");
    }
  }
}
