// Stylesheets that come with a lazily loaded module, so that a first visit does without them.

import { make } from "./dom.js";

/** @type {Map<string, Promise<boolean>>} */
const asked = new Map();

/** Add a stylesheet once, and say whether it came. One that failed is asked for again. @param {string} name As in a template. */
export function loadStyles(name) {
  const icon = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
  const { href } = new URL(name, icon.href); // It lies at the top of this release's files.
  const loading = asked.get(href) ?? add(href);
  asked.set(href, loading);
  return loading;
}

/** @param {string} href @returns {Promise<boolean>} */
function add(href) {
  const link = make("link", { rel: "stylesheet", href });
  document.head.append(link);
  return new Promise((resolve) => {
    link.onload = () => resolve(true);
    link.onerror = () => {
      asked.delete(href);
      link.remove();
      resolve(false);
    };
  });
}
