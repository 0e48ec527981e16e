// After a second day's win, once, the win sheet offers a reminder.

import { button, byId } from "../dom.js";
import { dailyOf } from "../game/saves.js";
import { late } from "../late.js";
import { orNotice } from "../pages/shell/notices.js";
import { onSolved } from "../pages/solving/solved.js";
import { isPupil } from "../store/account.js";
import { recallOwn, rememberOwn } from "../store/personal.js";
import { t } from "../words.js";

export function offerReminders() {
  onSolved(({ context, solve, isReplay, records: [{ game, days }] }) => {
    const line = byId("win-offer");
    const isRegular =
      dailyOf(context) && solve.onTime && [...days.values()].filter((day) => day.solve?.onTime).length > 1;
    const isKnown = recallOwn("reminder-offered", false) || recallOwn("reminder", "");
    if (!line.hidden || !isRegular || isReplay || isKnown || isPupil()) return;
    rememberOwn("reminder-offered", true);
    const open = async () => (await orNotice(late(import("./dialog.js"))))?.openReminders(game);
    line.replaceChildren(button(t("Remind me"), open, { class: "link" }));
    line.hidden = false;
  });
}
