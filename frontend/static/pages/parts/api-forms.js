// A form that calls the API: once at a time, with a refusal shown in its `.error` and nothing typed lost.

import { asApiError } from "../../api.js";
import { enable } from "../../dom.js";

/** What was typed cannot be sent yet. */
export class Unready extends Error {
  /** @param {string} problem @param {HTMLElement} field It takes the focus. */
  constructor(problem, field) {
    super(problem);
    this.field = field;
  }
}

/** @param {HTMLFormElement} form @param {() => Promise<unknown>} send Replaces what the form did before. */
export function onSend(form, send) {
  const [error, button] = [".error", "button:not([type=button])"].map((part) => form.querySelector(part));
  if (!error || !button) throw new Error("The form needs a button and a place for errors.");
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (button.hasAttribute("aria-disabled")) return;
    enable(button, false);
    error.textContent = "";
    try {
      await send();
    } catch (failure) {
      if (failure instanceof Unready) failure.field.focus();
      error.textContent = (failure instanceof Unready ? failure : asApiError(failure)).message;
    } finally {
      enable(button, true);
    }
  };
}
