// The question after a sign-in or a link: is what a guest played here yours? Nothing moves until it is answered.

import { asApiError, get, orNull, post } from "../api.js";
import { cookie, dropCookie } from "../cookies.js";
import { button, make } from "../dom.js";
import { space, UNASKED_COOKIE } from "../store/account.js";
import { onChange, tellTabs } from "../store/changes.js";
import { guestProgress } from "../store/guest.js";
import { followLeaving, planLeaving } from "../store/leaving.js";
import { rememberOwn } from "../store/personal.js";
import { t, tn } from "../words.js";
import { describeProgress } from "./summary.js";

/** If the server cannot be reached, or the dialog is put away, the next page asks. */
export async function askAboutGuest() {
  const onServer = await orNull(get("me/guest-progress/"));
  if (!onServer) return;
  const [here, there] = [await guestProgress(onServer.space), onServer.progress];
  if (!isUnasked()) return;
  const most = (/** @type {"boards" | "streak" | "made"} */ name) => Math.max(here[name], there?.[name] ?? 0);
  const played = { boards: most("boards"), streak: most("streak") };
  const others = describeProgress({ ...there, boards: 0, streak: 0, made: most("made"), practised: here.practised });
  if (played.boards || others.length) ask(sentenceFor(played), others, played.boards, onServer.space);
  else dropCookie(UNASKED_COOKIE);
}

function isUnasked() {
  return cookie(UNASKED_COOKIE) === space();
}

/** @param {{boards: number, streak: number}} progress */
function sentenceFor({ boards, streak }) {
  if (!boards) return t("Someone played here as a guest. Was it you?");
  if (!streak) {
    return tn(
      "{count} board was played here. Is it yours?",
      "{count} boards were played here. Are they yours?",
      boards,
    );
  }
  return tn(
    "{count} board and a {days}-day streak were played here. Are they yours?",
    "{count} boards and a {days}-day streak were played here. Are they yours?",
    boards,
    { days: streak },
  );
}

/** @param {string} sentence @param {string[]} others @param {number} boards @param {string} from The guest's space. */
function ask(sentence, others, boards, from) {
  const error = make("p", { class: "error", role: "alert" });
  const [yes, no] = [button(t("Yes, mine"), take, { class: "primary" }), button(t("No, not mine"), leave)];
  const heading = make("h2", { id: "guest-question-heading", tabindex: -1, autofocus: true }, sentence);
  const list = others.length ? [make("ul", {}, ...others.map((line) => make("li", {}, line)))] : [];
  const lead = boards && others.length ? [make("p", {}, t("There is also:"))] : [];
  const otherwise = make("p", { class: "soft" }, t("If not, it all stays on this device for whoever played."));
  const dialog = make(
    "dialog",
    { id: "guest-question", "aria-labelledby": heading.id },
    make("div", {}, heading, ...lead, ...list, otherwise, error, yes, no),
  );
  document.body.append(dialog);
  dialog.showModal();
  onChange(() => isUnasked() || dialog.close()); // Another tab has the answer.

  function leave() {
    if (isUnasked()) dropCookie(UNASKED_COOKIE);
    tellTabs([]);
    dialog.close();
  }

  /** @returns {Promise<void>} */
  async function take() {
    if (!isUnasked()) return leave();
    yes.disabled = no.disabled = true;
    error.textContent = await moveProgress(from, boards);
    yes.disabled = no.disabled = !error.textContent;
  }
}

/** Resolves to why it failed, or to nothing. Each part may be repeated. @param {string} from @param {number} boards */
async function moveProgress(from, boards) {
  try {
    await post("me/guest-progress/", { account: space() });
  } catch (error) {
    return asApiError(error).message;
  }
  if (!(await followLeaving(planLeaving(from, space())))?.isDone)
    return t("This browser cannot save your progress: its storage is blocked or full.");
  rememberOwn("joined", boards || null);
  dropCookie(UNASKED_COOKIE);
  tellTabs(null);
  location.reload(); // Pages read a draft, a run or a seat as they start.
  return "";
}
