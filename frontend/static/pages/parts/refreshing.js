// Keeping what a page shows of groups and races up to date.

import { sync } from "../../store/sync.js";

const EVERY = 60_000;

/** Load now, and again whenever there may be news: others play, midnight passes, or a solve has been sent. @param {() => unknown} load */
export function keepLoading(load, every = EVERY) {
  const again = () => document.hidden || load();
  document.addEventListener("visibilitychange", again);
  window.addEventListener("online", again);
  window.addEventListener("pageshow", (event) => event.persisted && again());
  sync.addEventListener("state", () => sync.state === "saved" && again());
  // On a slow link the next poll would outdate each reply before it came, and nothing would ever be shown.
  let isPolling = false;
  const poll = async (/** @type {() => unknown} */ ask) => {
    if (isPolling) return;
    isPolling = true;
    try {
      await ask();
    } finally {
      isPolling = false;
    }
  };
  setInterval(() => poll(again), every);
  poll(load);
}

/** Each call begins a request, and returns a test of whether that is still the latest. Answers can overtake each other. */
export function turns() {
  let latest = 0;
  return () => {
    const own = ++latest;
    return () => own === latest;
  };
}
