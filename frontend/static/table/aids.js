// Marks, shading, the key to the shapes, the solution, and the menu that More opens.

/** @import {Table} from "./table.js" */
import { post } from "../api.js";
import { isChord, letterOf } from "../board/input.js";
import { candidatesOf } from "../game/candidates.js";
import { encode, isShikaku } from "../game/code.js";
import { clearing } from "../game/effects.js";
import { recall } from "../store/local.js";
import { settings } from "../store/settings.js";
import { t } from "../words.js";
import { loadSteps, noHelp, orWalk } from "./fallback.js";

/** @param {Table} table */
export function offerAids(table) {
  closeMenuOnUse(/** @type {HTMLDetailsElement} */ (table.parts.aids), table.signal);
  offerMarking(table);
  offerShading(table);
  offerShapes(table);
}

/** Step through the solver's reasoning on a finished board. @param {Table} table */
export async function explain(table) {
  try {
    const code = encode(table.game.board);
    const { steps } = await orWalk(post("solution/", { code, explain: true }), (kept) => kept.solution(code));
    const { showSteps } = await loadSteps();
    if (!table.game.position.over || table.signal.aborted) return;
    showSteps(table, steps, { placing: true });
    table.parts.pager.querySelectorAll("button")[1]?.focus();
  } catch (error) {
    table.showMessage(noHelp(error));
  }
}

/** @param {Table} table */
export async function reveal(table) {
  const { game } = table;
  table.showMessage({ tone: "note", text: t("Fetching the solution…") });
  try {
    const code = encode(game.board);
    const { patches } = await orWalk(post("solution/", { code }), (kept) => kept.solution(code));
    game.make("reveal", { ...clearing(game.position), add: patches });
  } catch (error) {
    table.showMessage(noHelp(error));
  }
}

/** @param {Table} table */
function offerMarking(table) {
  const toggle = () => {
    table.gestures.cancel();
    table.update({ marking: !table.state.marking });
    table.showPrompt();
  };
  table.onPress("marking", toggle);
  table.view.grid.addEventListener("keydown", (event) => {
    if (letterOf(event) === "m" && !isChord(event) && !event.repeat && table.gestures.listener.isActive()) toggle();
  });
}

/** @param {Table} table */
function offerShading(table) {
  const follow = () => {
    const shading = settings().shading === "on";
    const candidates = table.state.candidates ?? (shading ? candidatesOf(table.game.board) : null);
    table.update({ shading, candidates });
    if (shading && !candidates) table.showMessage({ tone: "note", text: t("This board is too open to shade.") });
  };
  follow();
  window.addEventListener("settings", follow, { signal: table.signal });
}

/** The key to the shapes stays until the first win. @param {Table} table */
function offerShapes(table) {
  const follow = () => table.update({ isNewcomer: !isShikaku(table.game.board) && !recall("has-won", false) });
  follow();
  table.game.addEventListener("change", follow, { signal: table.signal });
}

/** @param {HTMLDetailsElement} menu @param {AbortSignal} signal */
function closeMenuOnUse(menu, signal) {
  const close = () => {
    if (menu.contains(document.activeElement)) menu.querySelector("summary")?.focus();
    menu.open = false;
  };
  menu.lastElementChild?.addEventListener("click", close, { signal, capture: true });
  menu.addEventListener("keydown", (event) => event.key === "Escape" && close(), { signal });
  document.addEventListener("pointerdown", (event) => event.composedPath().includes(menu) || close(), { signal });
}
