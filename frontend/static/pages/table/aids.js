// The rarer aids, which live in the board's menu.

/** @import {Patch} from "../../game/code.js" */
/** @import {Drawing} from "./drawing.js" */
import { byId, onPress, setAttributes } from "../../dom.js";
import { candidatesOf, coverCounts } from "../../game/candidates.js";
import { encode } from "../../game/code.js";
import { clearing } from "../../game/effects.js";
import { asApiError, post } from "../../store/api.js";
import { changeSettings, settings } from "../../store/settings.js";
import { say, sayFailure } from "./message.js";
import { showSteps } from "./steps.js";

/** @param {Drawing} drawing @param {AbortSignal} signal */
export function offerAids(drawing, signal) {
  closeMenuOnUse(signal);
  offerMarking(drawing, signal);
  offerShading(drawing, signal);
  const confirmation = byId("confirm-reveal", HTMLDialogElement);
  onPress("reveal", () => confirmation.showModal(), signal);
  onPress("reveal-now", () => reveal(drawing), signal);
}

/** Step through the solver's reasoning on a finished board. @param {Drawing} drawing */
export async function explain(drawing) {
  try {
    const { steps } = await post("solution/", { code: encode(drawing.game.board), explain: true });
    if (!drawing.game.position.over || !drawing.view.element.isConnected) return;
    showSteps(drawing, steps, { placing: true });
    byId("pager").querySelectorAll("button")[1]?.focus();
  } catch (error) {
    sayFailure(asApiError(error), "The steps need");
  }
}

/** @param {Drawing} drawing */
async function reveal({ game }) {
  try {
    const { patches } = await post("solution/", { code: encode(game.board) });
    game.make("reveal", { ...clearing(game.position), add: patches });
  } catch (error) {
    sayFailure(asApiError(error), "Showing the solution needs");
  }
}

/** @param {Drawing} drawing @param {AbortSignal} signal */
function offerMarking(drawing, signal) {
  /** @param {boolean} marking */
  const set = (marking) => {
    drawing.marking = marking;
    setAttributes(byId("marking"), { "aria-pressed": String(marking) });
    byId("stop-marking").hidden = !marking;
    drawing.gestures.cancel();
  };
  const toggle = () => {
    set(!drawing.marking);
    drawing.prompt();
  };
  set(false);
  onPress("marking", toggle, signal);
  onPress("stop-marking", toggle, signal);
  drawing.view.grid.addEventListener("keydown", (event) => event.key === "m" && !event.metaKey && toggle());
}

/** @param {Drawing} drawing @param {AbortSignal} signal */
function offerShading(drawing, signal) {
  const { game } = drawing;
  /** @type {Patch[][] | null | undefined} */
  let candidates;
  const show = () => {
    const isOn = settings.shading === "on";
    if (isOn) candidates ??= candidatesOf(game.board);
    if (isOn && !candidates) say("note", "", "This board has too many candidates to shade.");
    drawing.counts = () =>
      isOn && candidates && !game.position.over ? coverCounts(game.board, candidates, game.position.patches) : null;
    setAttributes(byId("shading"), { "aria-pressed": String(isOn) });
    drawing.draw();
  };
  show();
  window.addEventListener("settings", show, { signal });
  const toggle = () => {
    changeSettings({ shading: settings.shading === "on" ? "off" : "on" });
    if (settings.shading === "off") drawing.prompt();
    else if (candidates) say("plain", "Shading.", "The greyer a cell, the more patches could cover it.");
  };
  onPress("shading", toggle, signal);
}

/** @param {AbortSignal} signal */
function closeMenuOnUse(signal) {
  const menu = byId("aids", HTMLDetailsElement);
  const close = () => {
    if (menu.contains(document.activeElement)) menu.querySelector("summary")?.focus();
    menu.open = false;
  };
  menu.lastElementChild?.addEventListener("click", close, { signal, capture: true });
  menu.addEventListener("keydown", (event) => event.key === "Escape" && close(), { signal });
  document.addEventListener("pointerdown", (event) => event.composedPath().includes(menu) || close(), { signal });
}
