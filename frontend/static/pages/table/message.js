// The one line of talk under the board. It has a fixed height, so nothing shifts.

import { aloud, byId, make } from "../../dom.js";

/** @param {"plain" | "note" | "mistake"} tone @param {string | HTMLElement} title @param {(string | HTMLElement)[]} rest */
export function say(tone, title, ...rest) {
  const status = byId("status");
  // Not <strong>, which Orca would speak a second time.
  const heading = title ? [make("b", {}, title), " "] : [];
  byId("message").className = `message ${tone}`;
  byId("pager").replaceChildren();
  status.replaceChildren(make("span", {}, ...heading, ...rest));
}

/** Have screen readers say this in place of the standing prompt, which they have heard already. @param {string} text */
export function announce(text) {
  const status = byId("status");
  status.querySelector(":scope > .unseen")?.remove();
  status.firstElementChild?.setAttribute("aria-hidden", "true");
  status.append(aloud(text));
}

/** @param {import("../../store/api.js").ApiError} error @param {string} needs Such as "Hints need". */
export function sayFailure(error, needs) {
  if (error.status) say("mistake", "", error.message);
  else say("note", "You are offline.", `${needs} a connection. You can play on.`);
}
