// A credit in words. Anyone can type one into a link, so it is always in quotes, and never passes for the site's own.

/** @import {Credit} from "../../game/credit.js" */
import { t } from "../../words.js";

/** @param {Credit} credit */
export function nameTitle({ title }) {
  return title && t("“{title}”", { title: apart(title) });
}

/** @param {Credit} credit */
export function nameSetter({ setter }) {
  return setter && t("by “{setter}”", { setter: apart(setter) });
}

/** The words cannot close their own quotes, nor turn the line round if they run from right to left. @param {string} text */
function apart(text) {
  const inside = text.replace(/[“„‟]/g, "‘").replace(/[”"″＂]/g, "’");
  return /[^\p{Script=Latin}\p{Script=Common}]/u.test(inside) ? `\u2068${inside}\u2069` : inside;
}
