// An app on an Apple home screen or dock has storage of its own, which starts empty.

import { make } from "../../dom.js";
import { route } from "../../routes.js";
import { isGuest } from "../../store/account.js";
import { recall, remember } from "../../store/local.js";
import { t } from "../../words.js";
import { showNotice } from "./notices.js";

export function isAppleApp() {
  return "standalone" in navigator && navigator.standalone === true;
}

/** Once, say where the boards from the browser have gone. */
export function explainEmptyApp() {
  if (!isAppleApp() || !isGuest() || recall("app-explained", false)) return;
  remember("app-explained", true);
  showNotice(
    "installed",
    t("This app does not share your browser’s progress. An account or an exported file brings it over."),
    make("a", { href: route("account_login") }, t("Sign in")),
    make("a", { href: `${route("stats")}#move` }, t("Import")),
  );
}
