// A member's result on one daily, as a row of a table.

/** @import {Schemas} from "../api.js" */
import { listAids } from "../game/aids.js";
import { resultRow } from "../pages/parts/people.js";
import { formatTime, t } from "../words.js";
import { reactionsOn } from "./reactions.js";

/** @typedef {Pick<Schemas["WeekRow"], "id" | "former_id" | "nickname" | "is_you">} Row */

/** A member has a record to show, and the owner can rename one who has left. @param {Row} row */
export function canOpen({ id, former_id, is_you }) {
  return !is_you && Boolean(id ?? former_id);
}

/** A deleted player leaves its points in a past week, and no name. @param {{nickname: string | null, is_you: boolean}} row */
export function personOf({ nickname, is_you }) {
  return { nickname: nickname ?? "?", you: is_you, label: nickname === null ? t("Former member") : undefined };
}

/** @param {Schemas["DayRow"]} row @param {{isOver?: boolean, press?: () => unknown}} options `isOver` is for a daily that has closed. */
export function dayRow(row, { isOver, press } = {}) {
  const figure = row.elapsed_ms === null ? "" : formatTime(row.elapsed_ms);
  const remark = isOver ? t("did not play") : t("not yet");
  const item = resultRow(personOf(row), { rank: row.rank, note: noteOn(row), figure, remark, press });
  item.querySelector(".figure")?.before(...reactionsOn(row));
  return item;
}

/** Why a time has no rank, or ranks below slower ones. @param {Schemas["GroupResult"]} result */
export function noteOn({ status, hints, checks }) {
  if (status === "revealed") return t("saw the solution");
  if (status === "late") return t("late");
  if (status === "impossible") return t("too quick to count");
  return listAids({ hints, checks });
}
