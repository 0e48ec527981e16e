// The question after a sign-in: is what a guest played here yours? Nothing moves until it is answered.

import { asApiError, get, orNull, post } from "../../api.js";
import { cookie, dropCookie } from "../../cookies.js";
import { button, make } from "../../dom.js";
import { space, UNASKED_COOKIE } from "../../store/account.js";
import { onChange, tellTabs } from "../../store/changes.js";
import { adoptGuest, guestProgress } from "../../store/guest.js";
import { rememberOwn } from "../../store/personal.js";
import { t, tn } from "../../words.js";

/** If the server cannot be reached, or the dialog is put away, the next page asks. */
export async function askAboutGuest() {
  const [here, onServer] = await Promise.all([guestProgress(), orNull(get("me/guest-progress/"))]);
  if (!onServer || !isUnasked()) return;
  const others = [
    onServer.runs && tn("{count} timed run", "{count} timed runs", onServer.runs),
    onServer.races && tn("{count} race", "{count} races", onServer.races),
    here.made && tn("{count} board made in Create", "{count} boards made in Create", here.made),
    here.practised && t("Levels reached in Practice"),
  ].filter((line) => typeof line === "string");
  if (here.boards || others.length) ask(sentenceFor(here), others, here.boards > 0);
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

/** @param {string} sentence @param {string[]} others @param {boolean} namesBoards */
function ask(sentence, others, namesBoards) {
  const error = make("p", { class: "error", role: "alert" });
  const [yes, no] = [button(t("Yes, add to my account"), take, { class: "primary" }), button(t("No, not mine"), leave)];
  const heading = make("h2", { id: "guest-question-heading", tabindex: -1, autofocus: true }, sentence);
  const list = others.length ? [make("ul", {}, ...others.map((line) => make("li", {}, line)))] : [];
  const lead = namesBoards && others.length ? [make("p", {}, t("There is also:"))] : [];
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
    error.textContent = await moveProgress();
    yes.disabled = no.disabled = !error.textContent;
  }
}

/** Resolves to why it failed, or to nothing. Each part may be repeated. */
async function moveProgress() {
  try {
    await post("me/guest-progress/", { account: space() });
  } catch (error) {
    return asApiError(error).message;
  }
  const joined = await adoptGuest();
  if (joined === null) return t("This browser cannot save your progress: its storage is blocked or full.");
  rememberOwn("joined", joined || null);
  dropCookie(UNASKED_COOKIE);
  tellTabs(null);
  location.reload(); // Pages read a draft, a run or a seat as they start.
  return "";
}
