// When an assignment is due, in words. Its days are those of the teacher's zone.

import { now } from "../store/account.js";
import { formatDay, t } from "../words.js";

const DAY = 86_400_000;

/** @param {{due: string, ends: string}} assignment */
export function nameDue({ due, ends }) {
  const daysLeft = Math.floor((Date.parse(ends) - now()) / DAY);
  const date = formatDay(due, { day: "numeric", month: "long" });
  if (daysLeft < 0) return t("Was due {date}", { date });
  if (daysLeft === 0) return t("Due today");
  if (daysLeft === 1) return t("Due tomorrow");
  return t("Due {day}", { day: daysLeft < 7 ? formatDay(due, { weekday: "long" }) : date });
}
