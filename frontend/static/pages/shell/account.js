// Who is signed in, and how their sync is going.

import { byId } from "../../dom.js";
import { late } from "../../late.js";
import { isLeaving, playerId } from "../../store/account.js";
import { sync } from "../../store/sync.js";
import { t } from "../../words.js";
import { removeNotice } from "./notices.js";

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
  if (sync.state === "unkept") sayOfAccount(({ explainUnkept }) => explainUnkept());
  if (sync.state === "signed_out") sayOfAccount(({ explainEnded }) => explainEnded());
  else removeNotice("expired");
}

/** Each follows an answer from the server, so there is a network. @param {(notices: typeof import("./account-notices.js")) => void} say */
export function sayOfAccount(say) {
  late(import("./account-notices.js")).then(say, () => {});
}

/** A tab left open must not go on showing one player's saves after another has signed in or out. */
export function followAccount() {
  // This page's own form may have made the change, and a reload would cut off the page that it leads to.
  if (isLeaving() && !document.querySelector("[data-sent]")) location.reload();
}
