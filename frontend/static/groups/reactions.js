// The few reactions that a member can leave on another's result.

/** @import {Schemas} from "../api.js" */
import { asApiError, post } from "../api.js";
import { button, byId, make } from "../dom.js";
import { addDays } from "../game/streaks.js";
import { newestDay } from "../store/account.js";
import { t } from "../words.js";

const KEPT_DAYS = 30;
const CHEERS = {
  clap: { sign: "👏", name: () => t("Well done") },
  fire: { sign: "🔥", name: () => t("On fire") },
  wow: { sign: "😮", name: () => t("Wow") },
  heart: { sign: "💚", name: () => t("Love it") },
};

/** @param {Schemas["DayRow"]} row */
export function reactionsOn({ reactions = {} }) {
  const left = Object.entries(CHEERS).filter(([cheer]) => reactions[cheer]);
  const text = left.map(([cheer, { sign }]) => sign + (reactions[cheer] > 1 ? reactions[cheer] : "")).join(" ");
  const label = left.map(([cheer, { name }]) => `${name()}: ${reactions[cheer]}`).join(", ");
  return text ? [make("span", { class: "reactions", role: "img", "aria-label": label }, text)] : [];
}

/** In a member's dialog. @param {Schemas["GroupTables"]} tables @param {string} memberId @param {() => Promise<unknown>} reload */
export function offerReactions({ id, game, date, day }, memberId, reload) {
  const [bar, error, row] = [byId("react"), byId("react-error"), day.find((each) => each.id === memberId)];
  bar.hidden = !row || row.status === "unplayed" || date <= addDays(newestDay(), -KEPT_DAYS);
  error.textContent = "";
  let isSending = false;
  /** @param {string} cheer */
  const react = async (cheer) => {
    if (isSending) return;
    isSending = true;
    const body = { game, date, reaction: cheer === row?.your_reaction ? null : cheer };
    try {
      await post("groups/{group_id}/members/{member_id}/reaction/", body, {
        parts: { group_id: id, member_id: memberId },
      });
      await reload();
      byId("member-dialog", HTMLDialogElement).close();
    } catch (failure) {
      error.textContent = asApiError(failure).message;
    }
    isSending = false;
  };
  const buttons = Object.entries(CHEERS).map(([cheer, { sign, name }]) =>
    button(sign, () => react(cheer), { "aria-label": name(), "aria-pressed": String(cheer === row?.your_reaction) }),
  );
  bar.replaceChildren(...buttons);
}
