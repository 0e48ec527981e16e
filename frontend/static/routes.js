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

/** A path without its language, as a link for someone else must be: their own choice decides. @param {string} path */
export function unprefixed(path) {
  return path.replace(/^\/[a-z]{2}(?=\/)/, "");
}

/** An address in the API that answers in the page's language. @param {string} path */
export function apiAddress(path) {
  const language = globalThis.document?.documentElement?.dataset?.prefix?.slice(1);
  return `/api/v1/${path}${language ? `${path.includes("?") ? "&" : "?"}lang=${language}` : ""}`;
}
