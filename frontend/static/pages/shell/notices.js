// Notices float over the page, so nothing shifts when one appears.

import { unreachable } from "../../api.js";
import { button, byId, make } from "../../dom.js";
import { t } from "../../words.js";

/** @param {string} name Replaces an earlier notice of that name. @param {string} text @param {HTMLElement[]} actions */
export function showNotice(name, text, ...actions) {
  removeNotice(name);
  const close = button("×", () => removeNotice(name), { class: "icon", "aria-label": t("Dismiss") });
  byId("notices").append(
    make("div", { class: "notice", id: `notice-${name}` }, make("p", {}, `${text} `, ...actions), close),
  );
}

/** A notice that needs no answer, and leaves by itself. @param {string} name @param {string} text */
export function showBriefNotice(name, text) {
  showNotice(name, text);
  const notice = byId(`notice-${name}`);
  setTimeout(() => notice.remove(), 7000);
}

/** @param {string} name */
export function removeNotice(name) {
  document.getElementById(`notice-${name}`)?.remove();
}

export function showUnreachable() {
  showBriefNotice("unreachable", unreachable().message);
}

/** A module that a press needs, or the reason that it did not come. @template T @param {Promise<T>} loading */
export function orNotice(loading) {
  return loading.catch(showUnreachable);
}
