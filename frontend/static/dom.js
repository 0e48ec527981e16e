// Making and finding elements. Text goes in as text nodes, never as markup.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Attributes} attributes @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/** @param {string} tag @param {Attributes} attributes @param {(Node | string)[]} children */
export function makeSvg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/** @param {string} label @param {() => unknown} act @param {Attributes} attributes */
export function button(label, act, attributes = {}) {
  const element = make("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", act);
  return element;
}

/** Words for screen readers alone. @param {string} text */
export function aloud(text) {
  return make("span", { class: "unseen" }, `\u00a0${text}`); // A plain space would be dropped.
}

/** A message that marks some of its words with <b>. @param {string} text */
export function withBold(text) {
  return make("span", {}, ...text.split(/<\/?b>/).map((part, index) => (index % 2 ? make("b", {}, part) : part)));
}

/** @param {Element} element @param {Attributes} attributes */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value))
      element.setAttribute(name, value === true ? "" : String(value));
  }
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} id @param {new () => T} [type] @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof (type ?? HTMLElement))) throw new Error(`The page has no #${id}.`);
  return /** @type {any} */ (element);
}

/** A component's own elements, by their `data-part`. @param {Element} root @returns {Record<string, HTMLElement>} */
export function partsOf(root) {
  const parts = [...root.querySelectorAll("[data-part]")];
  return Object.fromEntries(parts.map((part) => [part.getAttribute("data-part"), part]));
}

/**
 * Act on presses of a button. It is switched off by aria-disabled, which keeps the keyboard's focus on it.
 * @param {Element} element @param {() => unknown} act @param {AbortSignal} [signal]
 */
export function onPress(element, act, signal) {
  element.addEventListener("click", () => element.getAttribute("aria-disabled") !== "true" && act(), { signal });
}

/** @param {Element} element @param {boolean} enabled */
export function enable(element, enabled) {
  setAttributes(element, { "aria-disabled": !enabled && "true" });
}

/** What the server put in the page for its scripts. @returns {any} */
export function readJson(id = "page-data") {
  return JSON.parse(byId(id).textContent ?? "");
}
