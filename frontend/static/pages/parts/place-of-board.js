// Where a played board belongs: what to call it, and its address.

/** @import {Result} from "../../store/results.js" */
import { ofCollection } from "../../game/collections.js";
import { traitsOf } from "../../game/games.js";
import { nameGame } from "../../game/names.js";
import { route } from "../../routes.js";
import { formatDay } from "../../words.js";
import { dailyPath } from "./dailies.js";

/** @param {Result} result */
export function placeOf({ mode, code, daily, game }) {
  if (daily) {
    const day = formatDay(daily.day, { day: "numeric", month: "long" });
    const name = traitsOf(daily.game).dailyOf(day);
    return { name, href: dailyPath(daily.game, daily.day) };
  }
  if (mode === "unlimited") {
    const name = traitsOf(game).unlimited();
    return { name, href: `${route("unlimited")}?board=${code}` };
  }
  return { name: ofCollection(mode)?.name() ?? nameGame(game), href: route("board", { code }) };
}
