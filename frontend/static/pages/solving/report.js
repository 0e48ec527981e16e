// Telling the editors about a board.

import { asApiError, post } from "../../api.js";
import { byId } from "../../dom.js";
import { syncNow } from "../../store/sync.js";
import { t } from "../../words.js";
import { showBriefNotice } from "../shell/notices.js";

/** @param {string} code */
export function openReport(code) {
  const dialog = byId("report-dialog", HTMLDialogElement);
  const form = byId("report-form", HTMLFormElement);
  byId("report-cancel").onclick = () => dialog.close();
  form.onsubmit = async (event) => {
    event.preventDefault();
    try {
      await syncNow(); // The server takes a report once it knows of the solve.
      await post("reports/", { code, ...Object.fromEntries(new FormData(form)) });
      dialog.close();
      showBriefNotice("report", t("Thank you. The editors will see your report."));
    } catch (error) {
      byId("report-error").textContent = asApiError(error).message;
    }
  };
  dialog.showModal();
}
