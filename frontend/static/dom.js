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

/**
 * Act on presses of a button. It is switched off by aria-disabled, which keeps the keyboard's focus on it.
 * @param {string} id @param {() => unknown} act @param {AbortSignal} [signal]
 */
export function onPress(id, act, signal) {
  const element = byId(id);
  element.addEventListener("click", () => element.getAttribute("aria-disabled") !== "true" && act(), { signal });
}

/** @param {string} id @param {boolean} enabled */
export function enable(id, enabled) {
  setAttributes(byId(id), { "aria-disabled": !enabled && "true" });
}

/** What the server put in the page for its script. @returns {any} */
export function pageData() {
  return JSON.parse(byId("page-data").textContent ?? "");
}
