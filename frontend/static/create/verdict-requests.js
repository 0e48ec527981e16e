// Asks the solver about the open draft, and drops any answer that the draft has outrun.

/** @import {Findings} from "./findings.js" */
import { asApiError, post } from "../api.js";
import { byId } from "../dom.js";
import { creditOf } from "../game/credit.js";
import { t } from "../words.js";
import { currentCode, currentDraft } from "./open-draft.js";

const AFTER_A_CHANGE = 250;
const WHEN_REFUSED = 2000;

/** @param {object} source */
export function analyse(source, seconds = 20) {
  return post("analyse/", { ...source, time_limit: timeLimit() }, { seconds });
}

export class Asker {
  #timer = 0;
  /** @type {{findings: Findings, question: string, limit: number} | null} */
  #last = null;

  /** @param {(verdict: string, findings: Findings | null) => void} report */
  constructor(report) {
    this.report = report;
  }

  /** Report what is known, and ask for the rest. A new title changes only the exports, so the verdict stands meanwhile. */
  ask() {
    clearTimeout(this.#timer);
    const [code, last] = [currentCode(), this.#last];
    if (!code) return this.report(t("Tap a cell and type its number, or drag to draw a patch."), null);
    const known = last?.findings.board.code === code && last.limit === timeLimit() ? last.findings : null;
    this.report(known?.verdict ?? t("Working it out."), known);
    if (last?.question !== question()) this.#timer = window.setTimeout(() => this.#send(), AFTER_A_CHANGE);
  }

  /** Take findings on the draft as it is now. @param {Findings} findings */
  accept(findings) {
    clearTimeout(this.#timer);
    this.#last = { findings, question: question(), limit: timeLimit() };
    this.report(findings.verdict, findings);
  }

  async #send() {
    const asked = question();
    try {
      const reply = await analyse({ text: currentCode(), ...creditOf(currentDraft()) });
      if (asked === question() && "board" in reply) this.accept(reply);
    } catch (error) {
      const { message, status } = asApiError(error);
      if (asked !== question()) return;
      this.report(message, null);
      // With no network at all, the page asks again when that is back.
      if (status === 429 || status >= 500 || (!status && navigator.onLine))
        this.#timer = window.setTimeout(() => this.#send(), WHEN_REFUSED);
    }
  }
}

function timeLimit() {
  return Number(byId("limit", HTMLSelectElement).value);
}

function question() {
  return JSON.stringify([currentCode(), creditOf(currentDraft()), timeLimit()]);
}
