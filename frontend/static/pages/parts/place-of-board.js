// Where a played board belongs: what to call it, and its address.

/** @import {Result} from "../../store/results.js" */
import { nameGame } from "../../game/names.js";
import { route } from "../../routes.js";
import { formatDay, t } from "../../words.js";
import { dailyPath } from "./dailies.js";

/** @param {Result} result */
export function placeOf({ mode, code, daily, game }) {
  if (daily) {
    const day = formatDay(daily.day, { day: "numeric", month: "long" });
    const name = daily.game === "shikaku" ? t("Shikaku daily, {day}", { day }) : t("Daily, {day}", { day });
    return { name, href: dailyPath(daily.game, daily.day) };
  }
  if (mode === "unlimited") {
    const name = game === "shikaku" ? t("Unlimited Shikaku") : t("Unlimited Patches");
    return { name, href: `${route("unlimited")}?board=${code}` };
  }
  return { name: mode === "catalog" ? t("Catalog") : nameGame(game), href: route("board", { code }) };
}
