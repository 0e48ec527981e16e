// One tiny board that teaches a game's clues, played over the daily's cover.

/** @import {Patch} from "../../game/code.js" */
/** @import {Message} from "../../table/message.js" */
import { byId, partsOf, setAttributes } from "../../dom.js";
import { decode } from "../../game/code.js";
import { Game } from "../../game/game.js";
import { cluesIn } from "../../game/rules.js";
import { Table } from "../../table/table.js";
import { t } from "../../words.js";

/** @typedef {{patch: Patch, title: string, text: string}} Lesson */

/** @type {Record<string, {code: string, lessons: () => Lesson[]}>} */
const PRIMERS = {
  patches: { code: "a4x3-s4bt3bxaw3c", lessons: patchesLessons },
  shikaku: { code: "a3x3-4a2d3a", lessons: shikakuLessons }, // Square, since a wide one may stand upright.
};

/** @returns {Lesson[]} */
function shikakuLessons() {
  return [
    { patch: [0, 0, 2, 2], title: t("A 4 takes 4 cells."), text: t("Drag from corner to corner around them.") },
    { patch: [2, 0, 1, 3], title: t("Patches never overlap."), text: t("So this 3 must lie along the bottom.") },
    { patch: [0, 2, 2, 1], title: t("No cell stays empty."), text: t("The 2 fills what is left.") },
  ];
}

/** @returns {Lesson[]} */
function patchesLessons() {
  return [
    {
      patch: [0, 0, 2, 2],
      title: t("Square 4."),
      text: t("Its patch is a square of 4 cells. Drag from corner to corner around it."),
    },
    { patch: [2, 0, 1, 3], title: t("Wide 3."), text: t("Its patch has 3 cells, and is wider than it is tall.") },
    { patch: [0, 3, 3, 1], title: t("Tall 3."), text: t("Its patch has 3 cells, and is taller than it is wide.") },
    {
      patch: [0, 2, 2, 1],
      title: t("Freeform."),
      text: t("Any rectangle will do. With no number, its size is for you to find: fill what is left."),
    },
  ];
}

/** @param {string} name The game's. @param {() => void} start Starts the daily. */
export function openPrimer(name, start) {
  if (document.getElementById("primer")) return;
  const { code, lessons } = PRIMERS[name];
  document.body.append(byId("primer-template", HTMLTemplateElement).content.cloneNode(true));
  const dialog = byId("primer", HTMLDialogElement);
  const mounted = new AbortController();
  const game = new Game(decode(code), Date.now);
  const next = () => lessons().find(({ patch }) => !game.position.patches.some((own) => `${own}` === `${patch}`));
  /** @returns {Message} */
  const prompt = () => {
    const { title, text } = next() ?? { title: t("That is all."), text: t("Cover every cell, one clue to a patch.") };
    return { tone: "plain", title, text };
  };
  dialog.showModal();
  const table = new Table(byId("primer-table"), game, { prompt, signal: mounted.signal });
  const { skip, begin } = partsOf(dialog);
  const guide = () => {
    const patch = next()?.patch;
    table.update({ accents: patch ? [{ kind: "outline", patch, clue: cluesIn(game.board, patch)[0] }] : [] });
    table.showPrompt();
    setAttributes(skip, { hidden: !patch });
    setAttributes(begin, { hidden: Boolean(patch) });
    if (patch) return;
    table.view.ripple();
    begin.focus();
  };
  guide();
  game.addEventListener("move", guide);
  dialog.addEventListener("close", () => {
    mounted.abort();
    dialog.remove();
    if (dialog.returnValue === "start") start();
  });
}
