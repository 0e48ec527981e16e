// What to tell a player whose sign-in has ended, or whose progress has moved or cannot be kept.

import { dropCookie } from "../../cookies.js";
import { button, make } from "../../dom.js";
import { route } from "../../routes.js";
import { ACCOUNT_COOKIE, GUEST, isGuest, isPupil, space, today } from "../../store/account.js";
import { planLeaving } from "../../store/leaving.js";
import { recallOwn, rememberOwn } from "../../store/personal.js";
import { sync } from "../../store/sync.js";
import { t, tn } from "../../words.js";
import { showBriefNotice, showNotice } from "./notices.js";
import { leave } from "./pupil.js";

export function explainEnded() {
  if (sync.state !== "signed_out" || isAccountPage()) return;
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

export function explainUnkept() {
  if (recallOwn("told-unkept", "") === today()) return;
  rememberOwn("told-unkept", today());
  showNotice("unkept", [sync.trouble, t("You can play on, and this browser keeps your progress.")].join(" "));
}

/** @param {Awaited<ReturnType<typeof import("../../store/spaces.js").savesReady>>} arrival */
export function explainArrival({ wasDeleted, left }) {
  const joined = recallOwn("joined", 0);
  if (joined) {
    rememberOwn("joined", null);
    const text = tn(
      "Your progress on {count} board has been added.",
      "Your progress on {count} boards has been added.",
      joined,
    );
    showBriefNotice("joined", text);
  }
  if (left?.wasPupil) showNotice("deleted", t("That card no longer works. Ask your teacher for a new one."));
  else if (left?.wasErased) showNotice("deleted", t("The guest who played here asked to be forgotten, and has been."));
  else if (left?.wasSignedOut && !isAccountPage()) {
    const text = t("This device was signed out. To go on, sign in, or get a new code from your other device.");
    showNotice("deleted", text, make("a", { href: route("account_login") }, t("Sign in")));
  } else if (wasDeleted && !isAccountPage()) {
    showNotice("deleted", t("The account that was signed in here has been deleted, and its boards have gone with it."));
  }
}

export function offerBrowsersProgress() {
  const link = make("a", { href: route("device_link") }, t("Bring your progress here"));
  showNotice("installed", t("Have you played in your browser?"), link);
}

function isAccountPage() {
  return location.pathname.startsWith(route("account_overview"));
}
