// A double tap sends a form once. The server copes with two, but the page would show only the second answer.

const PATIENCE = 5000; // After this, a press is a retry.
const LONGEST_WAIT = 30_000; // A browser does not say that a form was stopped, so after this it counts as stopped.

/** A form has `data-sent`, with the time, while the page that it leads to is on its way. */
export function sendFormsOnce() {
  let timer = 0;
  const forget = () => {
    for (const form of document.forms) delete form.dataset.sent;
  };
  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (event.defaultPrevented || !(form instanceof HTMLFormElement) || form.getAttribute("method") !== "post") return;
    if (event.timeStamp - Number(form.dataset.sent ?? -Infinity) < PATIENCE) return event.preventDefault();
    form.dataset.sent = String(event.timeStamp);
    clearTimeout(timer);
    timer = window.setTimeout(forget, LONGEST_WAIT);
  });
  window.addEventListener("pagehide", forget); // Back may bring this page back as it was.
}
