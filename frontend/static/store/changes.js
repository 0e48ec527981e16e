// Tells this page and the other tabs which boards have changed.

/** @typedef {(codes: string[] | null) => unknown} Listener Null means that any board may have. */

/** @type {Set<Listener>} */
const listeners = new Set();
/** @type {BroadcastChannel | undefined} */
let tabs;

/** Hear of writes from other tabs, other devices and files. @param {Listener} listener @param {AbortSignal} [signal] */
export function onChange(listener, signal) {
  listeners.add(listener);
  signal?.addEventListener("abort", () => listeners.delete(listener));
}

export function listenToTabs() {
  tabs = new BroadcastChannel("tatami");
  tabs.addEventListener("message", ({ data }) => tellPage(data?.codes ?? null));
}

/** @param {string[] | null} codes */
export function tellTabs(codes) {
  tabs?.postMessage({ codes });
}

/** @param {string[] | null} codes */
export function tellPage(codes) {
  for (const listener of listeners) listener(codes);
}

/** @param {string[] | null} codes */
export function tellAll(codes) {
  tellTabs(codes);
  tellPage(codes);
}
