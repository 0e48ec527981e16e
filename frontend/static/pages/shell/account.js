// Who is signed in, and how their sync is going.

import { dropCookie } from "../../cookies.js";
import { button, byId, make } from "../../dom.js";
import { route } from "../../routes.js";
import { ACCOUNT_COOKIE, currentSpace, isGuest, space } from "../../store/account.js";
import { sync } from "../../store/sync.js";
import { t } from "../../words.js";
import { removeNotice, showNotice } from "./notices.js";

export function isAccountPage() {
  return location.pathname.startsWith(route("account_overview")) || !!document.querySelector("[data-signs-in]");
}

/** Sends "account" to the window. */
export function showAccount() {
  window.dispatchEvent(new Event("account"));
  const states = {
    saved: t("Saved"),
    saving: t("Saving"),
    retrying: t("Retrying sync"),
    offline: t("Offline"),
    signed_out: t("Not synced"),
  };
  byId("sync").textContent = isGuest() ? "" : states[sync.state];
  if (sync.state !== "signed_out" || isAccountPage()) return removeNotice("expired");
  const asGuest = () => {
    dropCookie(ACCOUNT_COOKIE);
    location.reload();
  };
  const actions = [
    make("a", { href: `${route("account_login")}?next=${encodeURIComponent(location.pathname)}` }, t("Sign in again")),
    button(t("Play as a guest"), asGuest, { class: "link" }),
  ];
  showNotice("expired", t("Your sign-in has ended. Your progress is safe on this device."), ...actions);
}

/** A tab left open must not go on showing one player's saves after another has signed in or out. */
export function followAccount() {
  // This page's own form may have made the change, and a reload would cut off the page that it leads to.
  if (currentSpace() !== space() && !document.querySelector("[data-sent]")) location.reload();
}
