// A newcomer's streak from elsewhere, on You. Only they see it, and only while the one here is unbroken.

/** @import {DailyRecord} from "../pages/parts/week.js" */
import { post } from "../api.js";
import { byId } from "../dom.js";
import { addDays } from "../game/streaks.js";
import { onSend } from "../pages/parts/api-forms.js";
import { nameBrought } from "../pages/parts/week.js";
import { becomePlayer, playerId, refreshMe, today } from "../store/account.js";
import { tellAll } from "../store/changes.js";
import { t } from "../words.js";

const NEW_FOR_DAYS = 30;

/** @param {DailyRecord} record */
export function showBrought({ game, brought, first, streak }) {
  const [opener, dialog, days] = [
    byId("brought"),
    byId("brought-dialog", HTMLDialogElement),
    byId("brought-days", HTMLInputElement),
  ];
  opener.hidden = !brought && !(streak.current && first > addDays(today(), -NEW_FOR_DAYS));
  opener.textContent = brought ? `+ ${nameBrought(brought)}` : t("I have a streak elsewhere");
  opener.onclick = () => {
    days.value = String(brought || "");
    dialog.showModal();
  };
  onSend(byId("bring", HTMLFormElement), async () => {
    await becomePlayer();
    await post("me/brought-streak/", { account: playerId(), game, days: Number(days.value) });
    await refreshMe();
    tellAll([]);
    dialog.close();
  });
}
