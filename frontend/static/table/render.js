// Draws a table's state. Nothing else writes to its elements, and nothing reads the state back from them.

/** @import {State, Table} from "./table.js" */
import { setAttributes } from "../dom.js";
import { coverCounts } from "../game/candidates.js";
import { without } from "../game/checkpoint.js";
import { t } from "../words.js";
import { renderMessage, renderUnderMessage } from "./message.js";
import { sizeStage } from "./screen.js";

/** Accents that are not worth scrolling to. */
const ASIDES = ["known", "ruled-out", "gone", "goal", "leaned-on"];

/** @param {Table} table @param {State} state @param {Partial<State>} before What is on the page already. */
export function render(table, state, before) {
  const { root, view, parts, zoom } = table;
  /** @param {(keyof State)[]} names */
  const changed = (...names) => names.some((name) => state[name] !== before[name]);
  const { patches, marks, over } = state.position;
  view.sums = state.sums;
  if (changed("turned")) {
    sizeStage(table, state.turned);
    view.turn(state.turned);
  }
  if (changed("position", "accents", "shown", "shownMarks", "sums", "shading", "candidates", "checkpoint")) {
    const counts =
      state.shading && state.candidates && !over ? coverCounts(view.board, state.candidates, patches) : null;
    const tentative = state.checkpoint ? without(patches, state.checkpoint.patches) : [];
    view.draw({
      patches: state.shown ?? patches,
      tentative,
      marks: state.shownMarks ?? marks,
      accents: state.accents,
      counts,
    });
  }
  if (changed("accents"))
    zoom.reveal(state.accents.filter(({ kind }) => !ASIDES.includes(kind)).map(({ patch }) => patch));
  if (over && before.position?.over === false) zoom.showWhole();
  if (changed("selection")) view.select(state.selection?.patch ?? null, state.selection?.tone);
  if (changed("message") && state.message) renderMessage(parts, state.message);
  if (changed("message", "position", "checkpoint", "isNewcomer", "marking")) renderUnderMessage(parts, state);
  if (changed("cover")) setAttributes(root, { "data-cover": state.cover });
  if (changed("cover", "position") && parts.pause) {
    setAttributes(parts.pause, { "aria-label": state.cover ? t("Resume") : t("Pause"), hidden: over });
    if (parts.start) setAttributes(parts.start, { "aria-disabled": state.cover !== "start" && "true" });
  }
  if (changed("time") && state.time) parts.timer.textContent = state.time;
  if (changed("position", "marking", "hint", "check", "checkpoint", "hasOtherVersion")) {
    for (const [name, attributes] of Object.entries(toolsIn(state)))
      if (parts[name]) setAttributes(parts[name], attributes);
  }
}

/** The attributes of each tool that a table may have. @param {State} state */
function toolsIn({ position, marking, hint, check, checkpoint, hasOtherVersion }) {
  const { patches, marks, over, solved, canUndo, canRedo } = position;
  const usable = (/** @type {boolean} */ isOn) => ({ "aria-disabled": !isOn && "true" });
  return {
    undo: usable(canUndo),
    redo: usable(canRedo),
    clear: usable(!over && patches.length + marks.length > 0),
    check: { ...usable(check === "ready"), "aria-busy": check === "waiting" && "true" },
    checkpoint: usable(!over && !checkpoint),
    hint: {
      ...usable(hint === "ready"),
      "data-resting": hint === "resting",
      "aria-busy": hint === "waiting" && "true",
    },
    marking: { ...usable(!over), "aria-pressed": `${marking}` },
    "other-version": { hidden: !hasOtherVersion },
    reveal: usable(!over),
    playing: { hidden: over },
    finished: { hidden: !over },
    results: { hidden: !solved },
  };
}
