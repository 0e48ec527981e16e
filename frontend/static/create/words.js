// Where a setter's board is kept, and what has become of an offer.

import { nameSetter, nameTitle } from "../pages/parts/credit.js";
/** @import {Schemas} from "../api.js" */
/** @import {OwnBoard} from "./own-boards.js" */
import { t } from "../words.js";

/** @param {OwnBoard} board */
export function nameWhereKept({ state, refusal }) {
  if (refusal) return t("On this device only. {reason}", { reason: refusal });
  return state === "synced" ? t("Kept in My boards.") : t("Kept in My boards, on this device.");
}

/** @param {Schemas["Offer"]} offer */
export function nameStatus({ status }) {
  return {
    waiting: t("Offered to the editors"),
    accepted: t("Accepted, not yet published"),
    published: t("Published"),
    declined: t("Not taken by the editors"),
    duplicate: t("Not taken: the site already had this board"),
  }[status];
}

/** The credit that the editors were given, which later edits leave as it was. @param {Schemas["Offer"]} offer */
export function nameOffered(offer) {
  return [nameTitle(offer), nameSetter(offer)].filter(Boolean).join(" · ");
}
