// The one line of talk under the board. It has a fixed height, so nothing shifts.

import { byId, make } from "../../dom.js";

/** @param {"plain" | "note" | "mistake"} tone @param {string | HTMLElement} title @param {(string | HTMLElement)[]} rest */
export function say(tone, title, ...rest) {
  const status = byId("status");
  const heading = title ? [make("strong", {}, title), " "] : [];
  byId("message").className = `message ${tone}`;
  byId("pager").replaceChildren();
  status.replaceChildren(...heading, ...rest);
}

/** Words for screen readers alone. @param {string} text */
export function aloud(text) {
  return make("span", { class: "unseen" }, ` ${text}`);
}

/** Have screen readers say this in place of the standing prompt, which they have heard already. @param {string} text */
export function announce(text) {
  const status = byId("status");
  const seen = [...status.childNodes].filter((node) => !(node instanceof Element && node.matches(".unseen")));
  status.replaceChildren(make("span", { "aria-hidden": "true" }, ...seen), aloud(text));
}

/** @param {import("../../store/api.js").ApiError} error @param {string} needs Such as "Hints need". */
export function sayFailure(error, needs) {
  if (error.status) say("mistake", "", error.message);
  else say("note", "You are offline.", `${needs} a connection. You can play on.`);
}
