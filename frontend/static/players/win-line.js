// A guest's line in the win sheet: at the first solve, that progress is kept, and later, once, the offer of an email.

import { make } from "../dom.js";
import { route } from "../routes.js";
import { isGuest, playerId } from "../store/account.js";
import { recallOwn, rememberOwn } from "../store/personal.js";
import { allResults, leadingRecord } from "../store/progress.js";
import { sync } from "../store/sync.js";
import { t } from "../words.js";

const WORTH_AN_EMAIL = { streak: 3, solves: 10 };

/** @type {AbortController | undefined} */
let following;

/** Fill the line, or hide it. @param {HTMLElement} line */
export async function tellGuest(line) {
  following?.abort();
  const solves = isGuest() ? (await allResults()).filter(({ solve }) => solve).length : 0;
  const offersEmail = solves > 1 && !recallOwn("email-offered", false) && (await hasMuch(solves));
  line.hidden = solves !== 1 && !offersEmail;
  if (offersEmail) {
    rememberOwn("email-offered", true);
    const href = `${route("account_signup")}?next=${encodeURIComponent(location.pathname)}`;
    line.replaceChildren(make("a", { href }, t("Keep this if you lose your phone")));
  } else if (solves === 1) sayWhereKept(line);
}

/** @param {number} solves */
async function hasMuch(solves) {
  return solves >= WORTH_AN_EMAIL.solves || (await leadingRecord()).streak.current >= WORTH_AN_EMAIL.streak;
}

/** @param {HTMLElement} line */
function sayWhereKept(line) {
  const link = make("a", { href: route("devices") });
  const say = () => {
    const isKept = playerId() && sync.state === "saved";
    link.textContent = isKept ? t("Your progress is kept for you") : t("Your progress is in this browser");
  };
  following = new AbortController();
  sync.addEventListener("state", say, { signal: following.signal });
  say();
  line.replaceChildren(link);
}
