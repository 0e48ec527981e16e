// A pupil's name, which is always in view, and the way to hand the tablet to the next child.

import { dropCookie, setCookie } from "../../cookies.js";
import { byId } from "../../dom.js";
import { route } from "../../routes.js";
import { ACCOUNT_COOKIE, isLeaving, me, PUPIL_COOKIE, space } from "../../store/account.js";
import { tellTabs } from "../../store/changes.js";
import { namesFrom } from "../../store/local.js";
import { rememberOwn } from "../../store/personal.js";

export function wirePupil() {
  byId("not-you").addEventListener("click", leave);
  showPupil();
}

export function showPupil() {
  const { pupil } = me();
  if (!pupil || isLeaving()) return;
  byId("pupil").textContent = pupil.name;
  rememberOwn("ticket", pupil.ticket);
}

/** It needs no network. The server ends the sign-in when it next sees the cookie. */
export function leave() {
  setCookie("tatami_away", space(), "; Max-Age=34560000");
  for (const name of [ACCOUNT_COOKIE, PUPIL_COOKIE]) dropCookie(name);
  document.body.hidden = true;
  document.body.dataset.sent = ""; // This page leaves by itself, so nothing is to reload it.
  tellTabs([]);
  location.replace(route("card"));
}

/** Only a tablet that a pupil has left loads this. */
export function handInForOthers() {
  if (namesFrom("own:").some((name) => name.endsWith(":ticket") && !name.includes(space())))
    import("../../classes/hand-in.js").then(
      ({ handIn }) => handIn(),
      () => {},
    );
}
