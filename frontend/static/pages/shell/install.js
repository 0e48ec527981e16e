// Installs the service worker, once the page itself has loaded.

import { route } from "../../routes.js";
import { recall } from "../../store/local.js";
import { wait } from "../../wait.js";
import { showUnreachable } from "./notices.js";

/** Installing fetches and stores the whole page again, which would slow its first drawing. */
const BEFORE_INSTALLING = 1000;

/** Have a page work with no network, with the lists that this one has fetched. @param {string} address */
export async function keepOffline(address) {
  // Many visitors see one page and leave, so the offline page waits for a second.
  const spares = navigator.serviceWorker?.controller ? [route("offline")] : [];
  if (document.readyState !== "complete") await new Promise((resolve) => window.addEventListener("load", resolve));
  try {
    // Once it is there, the browser looks for a new one at each page.
    if (!navigator.serviceWorker.controller) {
      await wait(BEFORE_INSTALLING);
      await navigator.serviceWorker.register(route("service_worker"));
    }
    const { active } = await navigator.serviceWorker.ready;
    const calls = performance.getEntriesByType("resource").filter((entry) => entry.name.includes("/api/"));
    active?.postMessage([address, ...calls.map((entry) => entry.name), ...spares]);
    // What was fetched ahead follows a change of language, with no wait for the next move.
    const { lang } = document.documentElement;
    if (recall("fetched-in", lang) !== lang) (await import("../../offline/fetch-ahead.js")).fetchAhead();
  } catch {
    // There is none over plain HTTP or with storage blocked, and then the site simply needs its network.
  }
}

/** The service worker has led here in place of a page that it lacks. */
export function explainDetour() {
  if (location.hash !== "#unreachable") return;
  history.replaceState(null, "", location.pathname + location.search);
  showUnreachable();
}
