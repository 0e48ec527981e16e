// A double tap sends a form once. The server copes with two, but the page would show only the second answer.

const PATIENCE = 5000; // After this, a press is a retry.

export function sendFormsOnce() {
  /** @type {WeakMap<EventTarget, number>} */
  let sent = new WeakMap();
  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (event.defaultPrevented || !(form instanceof HTMLFormElement) || form.getAttribute("method") !== "post") return;
    if (event.timeStamp - (sent.get(form) ?? -Infinity) < PATIENCE) event.preventDefault();
    else sent.set(form, event.timeStamp);
  });
  window.addEventListener("pageshow", () => {
    sent = new WeakMap();
  });
}
