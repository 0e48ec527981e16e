// People on a page: their names, their lettered avatars and their rows in a table. The styles are in people.css.

import { make } from "../../dom.js";
import { t } from "../../words.js";

/** @typedef {{nickname: string, you?: boolean, label?: string}} Person A `label` is shown in place of the nickname. */

const OTHER_HUES = 8; // The first of the nine is the player's own.
const ISOLATES = /[\u2066-\u2069]/g;

/** A name that someone typed. Whichever way it reads, it cannot reorder what stands around it. @param {string} name */
export function nameTag(name) {
  return make("bdi", { translate: "no" }, name);
}

/** Mark a typed name as an argument of a message, for `withNames`. @param {string} name */
export function named(name) {
  return `\u2068${name.replace(ISOLATES, "")}\u2069`;
}

/** A message that holds `named` arguments, and may mark words with <b>. A <b> inside a name stays text. @param {string} text */
export function withNames(text) {
  const whole = make("span");
  /** @type {HTMLElement} */
  let holder = whole;
  for (const part of text.split(/(\u2068[^\u2069]*\u2069|<\/?b>)/)) {
    if (part === "<b>") holder = whole.appendChild(make("b"));
    else if (part === "</b>") holder = whole;
    else holder.append(part.startsWith("\u2068") ? nameTag(part.slice(1, -1)) : part);
  }
  return whole;
}

/** @param {Person} person */
export function labelOf({ nickname, you, label }) {
  return label ?? (you ? t("You") : nameTag(nickname));
}

/** The class that gives a person their colour. @param {Person} person */
export function hueOf({ nickname, you }) {
  const number = [...nickname].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 1009, 0);
  return `hue${you ? 0 : 1 + (number % OTHER_HUES)}`;
}

/** @param {Person} person */
export function avatar(person) {
  const attributes = { class: `avatar ${hueOf(person)}`, "aria-hidden": "true", translate: "no" };
  return make("span", attributes, initialOf(person.nickname));
}

/**
 * One row of an `ol.people`. A `figure` is a result, and a `remark` stands in for a missing one.
 * @param {Person} person
 * @param {{rank?: number | null, note?: string, figure?: string, remark?: string, press?: () => unknown}} result
 */
export function resultRow(person, { rank, note, figure, remark, press }) {
  const row = make(
    press ? "button" : "div",
    { class: "person", type: press && "button" },
    make("span", { class: "rank" }, String(rank ?? "")),
    avatar(person),
    make("span", { class: "who" }, make("span", {}, labelOf(person)), ...(note ? [make("small", {}, note)] : [])),
    figure ? make("b", { class: "figure" }, figure) : make("small", { class: "figure" }, remark ?? ""),
  );
  if (press) row.addEventListener("click", press);
  return make("li", { class: person.you && "you" }, row);
}

/** The first character as a reader sees it: a flag, or a letter with its accents, is several code points. @param {string} name */
function initialOf(name) {
  const [first = ""] = name.match(/\p{RI}{2}|.(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/u) ?? [];
  return first.toUpperCase().length === first.length ? first.toUpperCase() : first;
}
