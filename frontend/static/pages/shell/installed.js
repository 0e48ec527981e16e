// An app on an Apple home screen or dock has storage and cookies of its own, which start empty.

import { make } from "../../dom.js";
import { route } from "../../routes.js";
import { findPlayer } from "../../store/account.js";
import { recall, remember } from "../../store/local.js";
import { t } from "../../words.js";
import { showNotice } from "./notices.js";

/** Once, offer to bring the browser's progress over. */
export async function explainEmptyApp() {
  const isAppleApp = "standalone" in navigator && navigator.standalone === true;
  if (!isAppleApp || recall("app-explained", false) || (await findPlayer())) return;
  remember("app-explained", true);
  const link = make("a", { href: route("device_link") }, t("Bring your progress here"));
  showNotice("installed", t("Have you played in your browser?"), link);
}
