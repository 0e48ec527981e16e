// What every page has: the settings, the streak, and the state of the account.

import { cookie } from "../cookies.js";
import { byId } from "../dom.js";
import { GAMES, MAIN_GAME, traitsOf } from "../game/games.js";
import { late } from "../late.js";
import { route } from "../routes.js";
import { creditsIn, newestDay, playerId, refreshMe, space, today, UNASKED_COOKIE } from "../store/account.js";
import { onChange, tellPage, tellTabs } from "../store/changes.js";
import { storage } from "../store/database.js";
import { namesFrom } from "../store/local.js";
import { recallOwn } from "../store/personal.js";
import { dailyRecord, leadingRecord } from "../store/progress.js";
import { reminderBasis } from "../store/reminder-basis.js";
import { savesReady } from "../store/spaces.js";
import { lookForNews, sync } from "../store/sync.js";
import { t } from "../words.js";
import { nameBrought } from "./parts/week.js";
import { followAccount, sayOfAccount, showAccount } from "./shell/account.js";
import { explainDetour, keepOffline } from "./shell/install.js";
import { explainEmptyApp } from "./shell/installed.js";
import { showNotice } from "./shell/notices.js";
import { wirePicker } from "./shell/picker.js";
import { handInForOthers, showPupil, wirePupil } from "./shell/pupil.js";
import { wireSettings } from "./shell/settings.js";
import { ignoreStrayTaps } from "./shell/taps.js";

/** Each page calls it first. */
export function startShell() {
  storage.addEventListener("failed", showStorageFailure, { once: true });
  sync.addEventListener("state", () => {
    showAccount();
    followAccount();
    if (sync.state === "signed_out") refreshMe().then(followAccount); // The account may have been deleted.
  });
  sync.addEventListener("refused", () => {
    showNotice("refused", t("One board stays on this device only. {reason}", { reason: sync.refusal }));
  });
  onChange(followAccount);
  document.addEventListener("visibilitychange", () => document.hidden || checkIn());
  window.addEventListener("pageshow", (event) => event.persisted && checkIn());
  window.addEventListener("online", checkIn);
  let days = today() + newestDay();
  setInterval(() => {
    if (days !== today() + newestDay()) tellPage([]);
    days = today() + newestDay();
  }, 1000);
  savesReady().then(showArrival);

  for (const dialog of document.querySelectorAll("dialog")) {
    // The backdrop counts as the dialog itself. A press that began elsewhere, such as a winning drag, does not.
    dialog.addEventListener("pointerdown", (event) => event.target === dialog && dialog.close());
  }
  ignoreStrayTaps();
  wireSettings();
  wirePicker();
  wirePupil();
  showAccount();
  withProgress(showStreak);
  checkIn();
  explainEmptyApp();
  explainDetour();
  keepOffline(location.pathname + location.search);
}

/**
 * Draw from the saves now, and again when they change. Changes that come during a drawing share the next.
 * @param {(changed: string[] | null) => unknown} draw It is given the codes of the boards, or null for any.
 */
export function withProgress(draw) {
  /** @type {string[] | null | undefined} */
  let waiting;
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  /** @param {string[] | null} codes */
  const ask = (codes) => {
    if (waiting === undefined) last = last.then(drawWaiting, drawWaiting);
    waiting = codes && waiting !== null ? [...(waiting ?? []), ...codes] : null;
  };
  const drawWaiting = () => {
    const codes = waiting ?? null;
    waiting = undefined;
    return draw(codes);
  };
  ask(null);
  onChange(ask);
  window.addEventListener("pageshow", (event) => event.persisted && ask(null));
}

/** A page about one game's daily shows that streak, and any other the longer of the two. */
export async function showStreak() {
  const own = document.querySelector("[data-daily]")?.getAttribute("data-daily");
  const { game, streak, brought } = await (own ? dailyRecord(own) : leadingRecord());
  const chip = byId("streak", HTMLAnchorElement);
  chip.hidden = !streak.current;
  chip.href = `${route("you")}${traitsOf(game).query}#calendar`;
  const ours = traitsOf(own ? MAIN_GAME : game).streak(streak.current);
  chip.textContent = brought ? t("{streak} +{days}", { streak: ours, days: brought }) : ours;
  chip.parentElement?.classList.toggle("crowded", Boolean(brought));
  chip.title = brought ? nameBrought(brought) : "";
}

/** The day and the credits that streaks were last drawn for. */
let drawnFor = "";

async function checkIn() {
  const basis = () => JSON.stringify([today(), newestDay(), GAMES.map(creditsIn)]);
  drawnFor ||= basis();
  followAccount();
  lookForNews();
  handInForOthers();
  // Only a setter's device loads this. If it cannot, their boards wait for the next page.
  if (namesFrom("own:").some((name) => name.includes(":own-")))
    late(import("../create/own-sync.js")).then(
      ({ tidyOwnBoards }) => tidyOwnBoards(),
      () => {},
    );
  if (await refreshMe()) {
    followAccount();
    showAccount();
    showPupil();
    // A reminder follows its player's zone and language, and their sign-up.
    if (recallOwn("reminder", "") && recallOwn("reminder", "") !== reminderBasis())
      late(import("../reminders/subscription.js")).then(
        ({ renewReminder }) => renewReminder(),
        () => {},
      );
  }
  if (drawnFor !== basis()) tellPage([]);
  drawnFor = basis();
}

/** @param {Awaited<ReturnType<typeof savesReady>>} arrival */
function showArrival(arrival) {
  tellTabs([]); // Any message makes the other tabs look at who is signed in.
  if (cookie(UNASKED_COOKIE) === space())
    late(import("../players/guest-question.js")).then(({ askAboutGuest }) => askAboutGuest());
  if (recallOwn("joined", 0) || arrival.left || arrival.wasDeleted)
    sayOfAccount(({ explainArrival }) => explainArrival(arrival));
}

function showStorageFailure() {
  const outcome = playerId()
    ? t("Stay online, and the site keeps it.")
    : t("You can play, but a board that you have not solved will be lost on leaving.");
  showNotice(
    "storage",
    [t("This browser cannot save your progress: its storage is blocked or full."), outcome].join(" "),
  );
}
