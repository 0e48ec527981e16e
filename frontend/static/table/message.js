// The one line of talk under the board. It grows only for words that would not fit, so nothing else shifts.

/** @import {ApiError} from "../api.js" */
/** @import {State} from "./table.js" */
import { aloud, make, setAttributes } from "../dom.js";
import { brokenRule } from "../game/rules.js";
import { t, tn } from "../words.js";

/**
 * @typedef {object} Message
 * @property {"plain" | "note" | "mistake"} tone
 * @property {Node} [lead] A line above it.
 * @property {boolean} [stays] Picking a cell does not replace it.
 * @property {string} [title]
 * @property {string} [link] Where the title leads.
 * @property {string | Node} text
 * @property {string} [unseen] More of it, for screen readers alone.
 * @property {() => void} [reword] Says it afresh, once the board has turned and its rows are columns.
 * @property {string} [spoken] What screen readers say in place of it.
 * @property {{index: number, count: number, turn: (by: number) => void}} [pager]
 */

/** @param {ApiError} error @param {string} whenOffline @returns {Message} */
export function failure(error, whenOffline) {
  if (error.code !== "offline") return { tone: "mistake", text: error.message };
  return { tone: "note", title: error.message, text: whenOffline };
}

/** For a board that looks finished and is not. @param {import("../game/game.js").Game} game @returns {Message | null} */
export function whyNotSolved({ board, position: { patches, over } }) {
  const covered = patches.reduce((sum, [, , height, width]) => sum + height * width, 0);
  if (over || covered < board.width * board.height) return null;
  const count = patches.filter((patch) => brokenRule(board, patch)).length;
  const text = tn("{count} red patch does not fit its clue.", "{count} red patches do not fit their clues.", count);
  return { tone: "mistake", title: t("Not solved yet."), text };
}

/** @param {Record<string, HTMLElement>} parts @param {Message} message */
export function renderMessage(parts, { tone, lead, title, link, text, unseen, spoken, pager }) {
  // Not <strong>, which Orca would speak a second time.
  const heading = title ? [make("b", {}, link ? make("a", { href: link }, title) : title), " "] : [];
  const shown = make(
    "span",
    { "aria-hidden": spoken && "true" },
    lead ?? "",
    ...heading,
    text,
    ...(unseen ? [aloud(unseen)] : []),
  );
  parts.message.className = `message ${tone}`;
  parts.status.replaceChildren(shown, ...(spoken ? [aloud(spoken)] : []));
  renderPager(parts.pager, pager);
}

/** The checkpoint's buttons or the key to the shapes, unless a step of a hint needs the room. @param {Record<string, HTMLElement>} parts @param {State} state */
export function renderUnderMessage(
  { shapes, "keep-or-discard": choice },
  { message, position, checkpoint, isNewcomer, marking },
) {
  const hasRoom = !message?.link && !message?.pager && !position.over;
  if (choice) choice.hidden = !hasRoom || !checkpoint;
  if (shapes) shapes.hidden = !hasRoom || !isNewcomer || marking || Boolean(checkpoint);
}

/** @param {HTMLElement} holder @param {Message["pager"]} pager */
function renderPager(holder, pager) {
  if (!pager) return holder.replaceChildren();
  const { index, count, turn } = pager;
  // The buttons stay from step to step, so that they keep the focus.
  if (!holder.hasChildNodes()) holder.append(arrow("‹", t("Previous step")), arrow("›", t("Next step")), make("span"));
  const [back, forward, place] = /** @type {HTMLElement[]} */ ([...holder.children]);
  back.onclick = () => turn(-1);
  forward.onclick = () => turn(1);
  setAttributes(back, { "aria-disabled": index === 0 && "true" });
  setAttributes(forward, { "aria-disabled": index === count - 1 && "true" });
  place.textContent = `${index + 1}/${count}`;
}

/** @param {string} sign @param {string} label */
function arrow(sign, label) {
  return make("button", { type: "button", class: "icon", "aria-label": label }, sign);
}
