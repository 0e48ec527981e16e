// Every daily since the launch. It is drawn from dates alone, so listing it makes no boards.

import { byId, pageData } from "../dom.js";
import { me } from "../store/account.js";
import { dailyRecord } from "../store/progress.js";
import { month, monthsBetween } from "./parts/calendar.js";
import { returnToPlace } from "./parts/place.js";
import { withProgress } from "./shell.js";

/** @type {{launch: string, last: string}} */
const released = pageData();

withProgress(async () => {
  const record = await dailyRecord();
  const months = monthsBetween(released.launch, released.last);
  byId("months").replaceChildren(...months.map((first) => month(first, released, record, me)));
  returnToPlace();
});
