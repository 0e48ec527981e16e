// What a teacher's page shows when it cannot be loaded. Its markup is classes/absent.html.

import { asApiError } from "../api.js";
import { byId } from "../dom.js";
import { route } from "../routes.js";
import { me } from "../store/account.js";
import { t } from "../words.js";

/** What was shown stays through a lost connection, marked as old. @param {unknown} error Null once it has loaded. */
export function showTrouble(error) {
  const failure = error ? asApiError(error) : null;
  const isGone = failure?.status === 404;
  const isOld = failure && !isGone && !byId("loaded").hidden;
  if (!failure || isGone) byId("loaded").hidden = isGone;
  if (isGone) for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  byId("absent").hidden = !isGone;
  byId("trouble").textContent =
    failure && !isGone ? [failure.message, isOld ? t("This may be out of date.") : ""].join(" ") : "";
  const signIn = byId("absent-sign-in", HTMLAnchorElement);
  signIn.hidden = Boolean(me().user);
  signIn.href = `${route("account_login")}?next=${encodeURIComponent(location.pathname)}`;
}
