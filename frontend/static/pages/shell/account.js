// Who is signed in, and how their sync is going.

import { dropCookie } from "../../cookies.js";
import { button, byId, make } from "../../dom.js";
import { route } from "../../routes.js";
import { ACCOUNT_COOKIE, GUEST, isGuest, isLeaving, isPupil, playerId, space, today } from "../../store/account.js";
import { planLeaving } from "../../store/leaving.js";
import { recallOwn, rememberOwn } from "../../store/personal.js";
import { sync } from "../../store/sync.js";
import { t } from "../../words.js";
import { removeNotice, showNotice } from "./notices.js";
import { leave } from "./pupil.js";

export function isAccountPage() {
  return location.pathname.startsWith(route("account_overview"));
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
    unkept: t("In this browser only"),
  };
  byId("sync").textContent = playerId() || sync.state === "unkept" ? states[sync.state] : "";
  if (sync.state === "unkept") explainUnkept();
  if (sync.state !== "signed_out" || isAccountPage()) return removeNotice("expired");
  if (isPupil()) {
    const again = button(t("Use your class card"), leave, { class: "link" });
    return showNotice("expired", t("Your sign-in has ended. Your progress is safe on this device."), again);
  }
  const asGuest = () => {
    if (isGuest()) planLeaving(space(), GUEST);
    dropCookie(ACCOUNT_COOKIE);
    location.reload();
  };
  if (isGuest()) {
    const text = t("The site no longer has this guest. What this device has is safe.");
    return showNotice("expired", text, button(t("Go on with it here"), asGuest, { class: "link" }));
  }
  const actions = [
    make("a", { href: `${route("account_login")}?next=${encodeURIComponent(location.pathname)}` }, t("Sign in again")),
    button(t("Play as a guest"), asGuest, { class: "link" }),
  ];
  showNotice("expired", t("Your sign-in has ended. Your progress is safe on this device."), ...actions);
}

function explainUnkept() {
  if (recallOwn("told-unkept", "") === today()) return;
  rememberOwn("told-unkept", today());
  showNotice("unkept", [sync.trouble, t("You can play on, and this browser keeps your progress.")].join(" "));
}

/** A tab left open must not go on showing one player's saves after another has signed in or out. */
export function followAccount() {
  // This page's own form may have made the change, and a reload would cut off the page that it leads to.
  if (isLeaving() && !document.querySelector("[data-sent]")) location.reload();
}
