// An app on an Apple home screen or dock has storage and cookies of its own, which start empty.

import { findPlayer } from "../../store/account.js";
import { recall, remember } from "../../store/local.js";
import { sayOfAccount } from "./account.js";

/** Once, offer to bring the browser's progress over. */
export async function explainEmptyApp() {
  const isAppleApp = "standalone" in navigator && navigator.standalone === true;
  if (!isAppleApp || recall("app-explained", false) || (await findPlayer())) return;
  remember("app-explained", true);
  sayOfAccount(({ offerBrowsersProgress }) => offerBrowsersProgress());
}
