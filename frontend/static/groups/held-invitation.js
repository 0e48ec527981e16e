// An invitation that waits while its guest signs up or in.
//
// It waits in this browser, since an address would put it in logs. The sign-in carries only a ticket, in its `next`.
// On a shared computer the next person's sign-in has no ticket, and a form that was left open names the group, with a
// box to untick. Someone who signed up on the invitation itself is known by their email instead.

import { make } from "../dom.js";
import { newId } from "../ids.js";
import { named, withNames } from "../pages/parts/people.js";
import { route } from "../routes.js";
import { recall, remember } from "../store/local.js";
import { t } from "../words.js";

/** @typedef {{invite: string, name: string, nickname: string, email: string, ticket: string, at: number}} Waiting */

const KEY = "invitation";
/** Someone who is known by their email may wait for a code, and ask for it again. */
const LASTS = { byTicket: 30 * 60_000, byEmail: 86_400_000 };

/** Returns the `next` for the sign-in. @param {Omit<Waiting, "ticket" | "at">} invitation */
export function holdInvitation(invitation) {
  const earlier = waiting();
  // A double tap, or a second tab, must not void the ticket that is on its way.
  const isSame = earlier?.invite === invitation.invite && earlier.nickname === invitation.nickname;
  const ticket = isSame ? earlier.ticket : newId();
  remember(KEY, { ...invitation, ticket, at: Date.now() });
  return nextFor(ticket);
}

/** The invitation that this account accepted before it signed in, if any. @param {string} email */
export function acceptedInvitation(email) {
  const held = waiting();
  if (!held) return null;
  const isOurs = held.email ? held.email === email.toLowerCase() : hasTicket(held, location.pathname + location.hash);
  return isOurs ? held : null;
}

export function holdsInvitation() {
  return waiting() !== null;
}

export function dropInvitation() {
  remember(KEY, null);
}

/** On a sign-in form that an invitation led to, say so, and let whoever is there decline. */
export function offerJoining() {
  const held = waiting();
  const next = document.querySelector("main form input[name=next]");
  if (!held || !(next instanceof HTMLInputElement) || next.value !== nextFor(held.ticket)) return;
  const names = { group: named(held.name), nickname: named(held.nickname) };
  const words = held.nickname ? t("Join <b>{group}</b> as {nickname}", names) : t("Join <b>{group}</b>", names);
  const box = make("input", { type: "checkbox", checked: true });
  next.after(make("label", { class: "choice" }, box, withNames(words)));
  // Whoever sends this form has seen the box, so the ticket now decides, whichever email they give.
  const decide = () => remember(KEY, box.checked ? { ...held, email: "", at: Date.now() } : null);
  box.addEventListener("change", decide);
  next.form?.addEventListener("submit", decide);
}

/** @param {Waiting} held @param {string} address */
function hasTicket(held, address) {
  return address === nextFor(held.ticket) && Date.now() - held.at < LASTS.byTicket;
}

/** @param {string} ticket */
function nextFor(ticket) {
  return `${route("friends")}#joining-${ticket}`;
}

/** @returns {Waiting | null} */
function waiting() {
  const held = recall(KEY, /** @type {Waiting} */ ({}));
  if (Date.now() - held.at < (held.email ? LASTS.byEmail : LASTS.byTicket)) return held;
  dropInvitation();
  return null;
}
