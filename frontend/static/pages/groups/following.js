// Keeping what a page shows of groups up to date.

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

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/** Replace an element's children if what they show has changed, and leave the focus in its place. @param {Element} holder @param {unknown} shown @param {() => Node[]} draw */
export function redraw(holder, shown, draw) {
  const key = JSON.stringify(shown);
  if (drawn.get(holder) === key) return;
  drawn.set(holder, key);
  const controls = () => /** @type {HTMLElement[]} */ ([...holder.querySelectorAll("a, button")]);
  const place = controls().indexOf(/** @type {HTMLElement} */ (document.activeElement));
  holder.replaceChildren(...draw());
  if (place >= 0) controls()[place]?.focus({ preventScroll: true });
}
