// Asks the service worker to fill or to empty its store. It carries on when the page has gone.

import { newestDay } from "../store/account.js";

/** Resolves with whether all of it was done. @param {"fetch" | "drop"} task @returns {Promise<boolean>} */
export async function tellWorker(task) {
  const registration = await navigator.serviceWorker?.ready.catch(() => null);
  if (!registration?.active) return false;
  const { port1, port2 } = new MessageChannel();
  registration.active.postMessage({ task, page: location.pathname, day: newestDay() }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}
