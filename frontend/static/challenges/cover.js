// A board opened from a challenge link: covered, with what there is to beat.

/** @import {Challenge} from "./challenge.js" */
/** @import {Context} from "../pages/solving/board.js" */
import { byId, make, partsOf } from "../dom.js";
import { decode } from "../game/code.js";
import { nameDifficulty, nameSize } from "../game/names.js";
import { named } from "../pages/parts/people.js";
import { showNotice } from "../pages/shell/notices.js";
import { openBoard } from "../pages/solving/board.js";
import { openWinSheet } from "../pages/solving/win.js";
import { route } from "../routes.js";
import { resultsOn } from "../store/progress.js";
import { formatTime, t } from "../words.js";
import { readChallenge } from "./challenge.js";
import { resultCard } from "./figures.js";
import { receive } from "./received.js";
import { loadChallengeStyles } from "./styles.js";

/** @param {HTMLElement} root @param {Context} context @param {AbortSignal} signal */
export async function openChallenge(root, context, signal) {
  const challenge = readChallenge(location);
  if (challenge) receive(context.code, challenge);
  // Two friends with one time send links that differ in the fragment alone, and that loads no page.
  window.addEventListener("hashchange", () => location.hash.includes("id=") && location.reload(), { signal });
  await loadChallengeStyles();
  if (!partsOf(root).start) root.querySelector(".stage-holder")?.append(startCover(context));
  const damaged = t("This challenge link is damaged, so it has no time to beat. You can still play the board.");
  const { start } = partsOf(root);
  start.before(challenge ? toBeat(challenge) : make("p", { class: "challenge-note" }, damaged));
  start.closest(".cover")?.classList.add("challenge-cover");

  const { table, saved } = await openBoard(root, { ...context, startsCovered: true }, signal);
  const { game } = saved;
  if (saved.isBegun()) {
    const time = formatTime(saved.stopwatch.read());
    start.before(make("p", { class: "challenge-note" }, t("Your timer goes on from {time}.", { time })));
    start.textContent = t("Carry on");
  }
  if (!challenge) {
    if (game.position.over) showNotice("challenge", damaged);
  } else if ((await resultsOn([context])).get(context.code)?.solve) {
    await openWinSheet(table, saved, context);
  } else if (game.position.over) {
    const time = formatTime(challenge.seconds * 1000);
    showNotice("challenge", t("The time to beat was {time}, but you have seen this board’s solution.", { time }));
  } else {
    // A solve may still be on its way from another device.
    const compareOnceSolved = () => {
      if (!game.position.solved) return;
      game.removeEventListener("change", compareOnceSolved);
      if (!byId("win", HTMLDialogElement).open) openWinSheet(table, saved, context);
    };
    game.addEventListener("change", compareOnceSolved, { signal });
    start.addEventListener("click", () => game.removeEventListener("change", compareOnceSolved), { signal });
  }
  return { table, saved };
}

/** @param {Challenge} challenge */
function toBeat(challenge) {
  const name = named(challenge.nickname);
  return resultCard(
    challenge.nickname ? t("{name} challenges you to beat", { name }) : t("The time to beat"),
    challenge,
  );
}

/** A daily brings its own. @param {Context} context */
function startCover({ code, name, title, difficulty, credit }) {
  const board = decode(code);
  const heading = title ?? (credit?.title || name);
  const facts = [
    ...(credit?.setter ? [credit.setter] : []),
    nameSize(board),
    ...(difficulty ? [nameDifficulty(difficulty)] : []),
  ];
  const card = make(
    "div",
    { class: "cover-card" },
    make("p", { class: "cover-number" }, title ? name : (credit?.origin ?? t("A challenge"))),
    make("p", { class: heading.length > 24 ? "cover-title long" : "cover-title" }, heading),
    make("p", {}, facts.join(" · ")),
    make("button", { type: "button", class: "primary", "data-part": "start", "aria-disabled": "true" }, t("Start")),
    make("a", { class: "button link", href: route("learn") }, t("How to play")),
  );
  return make("div", { class: "cover cover-start whole" }, card);
}
