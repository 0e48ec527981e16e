// Telling the editors about a board.

import { byId, onPress } from "../../dom.js";
import { asApiError, post } from "../../store/api.js";
import { syncNow } from "../../store/sync.js";
import { mention } from "../shell/notices.js";

/** @param {string} code @param {AbortSignal} signal */
export function offerReport(code, signal) {
  const dialog = byId("report-dialog", HTMLDialogElement);
  const form = byId("report-form", HTMLFormElement);
  onPress("report", () => dialog.showModal(), signal);
  onPress("report-cancel", () => dialog.close(), signal);
  /** @param {SubmitEvent} event */
  const send = async (event) => {
    event.preventDefault();
    try {
      await syncNow(); // The server takes a report once it knows of the solve.
      await post("reports/", { code, ...Object.fromEntries(new FormData(form)) });
      dialog.close();
      byId("win", HTMLDialogElement).close();
      mention("report", "Thank you. The editors will see your report.");
    } catch (error) {
      byId("report-error").textContent = asApiError(error).message;
    }
  };
  form.addEventListener("submit", send, { signal });
}
