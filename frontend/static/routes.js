// Addresses, from the names that the server gives its routes.

import { readJson } from "./dom.js";

/** @typedef {Record<string, string | number>} Parts */

/** @type {Record<string, string> | undefined} */
let patterns;

/** @param {string} name @param {Parts} [parts] */
export function route(name, parts) {
  patterns ??= /** @type {Record<string, string>} */ (readJson("routes"));
  return fillPath(patterns[name], parts);
}

/** @param {string} pattern Such as "/daily/{day}/". @param {Parts} parts */
export function fillPath(pattern, parts = {}) {
  return pattern.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(parts[name]));
}
