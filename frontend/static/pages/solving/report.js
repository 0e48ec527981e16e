// Telling the editors about a board.

import { asApiError, post } from "../../api.js";
import { byId, onPress } from "../../dom.js";
import { COLLECTIONS } from "../../game/collections.js";
import { isGuest } from "../../store/account.js";
import { syncNow } from "../../store/sync.js";
import { t } from "../../words.js";
import { showBriefNotice } from "../shell/notices.js";

/** @param {import("./board.js").Context} context @param {AbortSignal} signal */
export function offerReport({ code, mode }, signal) {
  byId("report").hidden = isGuest() || !["daily", ...COLLECTIONS].includes(mode);
  const dialog = byId("report-dialog", HTMLDialogElement);
  const form = byId("report-form", HTMLFormElement);
  onPress(byId("report"), () => dialog.showModal(), signal);
  onPress(byId("report-cancel"), () => dialog.close(), signal);
  /** @param {SubmitEvent} event */
  const send = async (event) => {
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
  form.addEventListener("submit", send, { signal });
}
