// One game's dailies since the launch. It is drawn from dates alone, so listing it makes no boards.

import { byId, readJson } from "../dom.js";
import { keepPlace } from "../pages/parts/scrolling.js";
import { startShell, withProgress } from "../pages/shell.js";
import { dailyRecord } from "../store/progress.js";
import { month, monthsBetween } from "./calendar.js";

/** @type {{game: string, launch: string, last: string}} */
const released = readJson();
const returnToPlace = keepPlace();

startShell();
withProgress(async () => {
  const record = await dailyRecord(released.game);
  const months = monthsBetween(released.launch, released.last);
  byId("months").replaceChildren(...months.map((first) => month(first, released, record)));
  returnToPlace();
});
