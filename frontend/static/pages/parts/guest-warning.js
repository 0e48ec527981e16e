// Tells a guest who has much to lose that it is in this browser alone, and how to keep it.

import { make } from "../../dom.js";
import { route } from "../../routes.js";
import { isGuest } from "../../store/account.js";
import { askToKeep } from "../../store/database.js";
import { allResults, leadingRecord } from "../../store/progress.js";
import { t } from "../../words.js";
import { isAppleApp } from "../shell/installed.js";

const MUCH = { streak: 3, boards: 5, runs: 5 };

/** Fill the element, or hide it. @param {HTMLElement} element @param {number} runs Timed runs, where the page knows of them. */
export async function warnGuest(element, runs = 0) {
  const hasBoards = isGuest() && (await hasManyBoards());
  element.hidden = !(hasBoards || (isGuest() && runs >= MUCH.runs));
  if (element.hidden) return;
  askToKeep();
  const signUp = `${route("account_signup")}?next=${encodeURIComponent(location.pathname)}`;
  element.replaceChildren(nameRisk(), " ", make("a", { href: signUp }, t("Keep it in an account")));
  // A file holds no timed runs.
  if (hasBoards) element.append(" · ", make("a", { href: `${route("stats")}#move` }, t("Export it")));
}

async function hasManyBoards() {
  if ((await leadingRecord()).streak.current >= MUCH.streak) return true;
  return (await allResults()).filter(({ started }) => started).length >= MUCH.boards;
}

function nameRisk() {
  if (isAppleApp()) return t("Your progress is in this app only.");
  if (!navigator.vendor.startsWith("Apple")) return t("Your progress is in this browser only.");
  // Every browser on an iPhone is Safari underneath, and has the same vendor.
  return t("This browser erases your progress after a week away, and an installed app starts without it.");
}
