// What every page has: the menu and its settings, the streak, and the state of the account.

import { button, byId, make } from "../dom.js";
import { counted } from "../game/words.js";
import { ACCOUNT_COOKIE, currentSpace, GUEST, me, refreshMe, space } from "../store/account.js";
import { storage } from "../store/database.js";
import { dropCookie } from "../store/local.js";
import { dailyRecord, progress, tellTabs } from "../store/progress.js";
import { deletedAccount, savesReady } from "../store/spaces.js";
import { sync, syncNow } from "../store/sync.js";
import { keepOffline } from "./shell/install.js";
import { wireMenu } from "./shell/menu.js";
import { mention, notify, withdraw } from "./shell/notices.js";

const SYNC_WORDS = { saved: "Saved", saving: "Saving", offline: "Offline", signed_out: "Not synced" };

/** Draw from the saves now, and again whenever more arrive or the server has spoken. @param {() => unknown} draw */
export function withProgress(draw) {
  savesReady.then(draw);
  for (const type of ["arrived", "standing"]) progress.addEventListener(type, draw);
  window.addEventListener("pageshow", (event) => event.persisted && draw());
}

export async function showStreak() {
  const { current } = (await dailyRecord()).streak;
  byId("streak").hidden = !current;
  byId("streak").textContent = `${current}-day streak`;
}

function showAccount() {
  const signedIn = space !== GUEST && sync.state !== "signed_out";
  const link = byId("account-link", HTMLAnchorElement);
  const back = location.pathname.startsWith("/accounts/") ? "" : `?next=${encodeURIComponent(location.pathname)}`;
  link.href = signedIn ? "/accounts/" : `/accounts/login/${back}`;
  link.textContent = signedIn ? "Your account" : "Sign in";
  byId("account-note").textContent = signedIn ? (me.user?.email ?? "") : "Keep your streak on every device.";
  byId("admin-link").hidden = !me.user?.is_staff;
  byId("sync").textContent = space === GUEST ? "" : SYNC_WORDS[sync.state];
  if (sync.state !== "signed_out" || !back) return withdraw("expired");
  const asGuest = () => {
    dropCookie(ACCOUNT_COOKIE);
    location.reload();
  };
  const actions = [
    make("a", { href: link.href }, "Sign in again"),
    button("Play as a guest", asGuest, { class: "link" }),
  ];
  notify("expired", "Your sign-in has ended. Your progress is safe on this device.", ...actions);
}

/** A tab left open must not go on showing one player's saves after another has signed in or out. */
function followAccount() {
  if (currentSpace() !== space) location.reload();
}

async function checkIn() {
  followAccount();
  if (space !== GUEST) syncNow();
  if (!(await refreshMe())) return;
  followAccount();
  showAccount();
  await savesReady;
  progress.dispatchEvent(new Event("standing"));
}

storage.addEventListener(
  "failed",
  () => {
    const rest =
      space === GUEST
        ? "You can play, but progress will be lost on leaving."
        : "Stay online, and your account keeps it.";
    notify("storage", `This browser cannot save your progress: its storage is blocked or full. ${rest}`);
  },
  { once: true },
);
sync.addEventListener("state", showAccount);
sync.addEventListener("state", () => sync.state === "signed_out" && refreshMe().then(followAccount));
sync.addEventListener("refused", () => notify("refused", `One board stays on this device only. ${sync.refusal}`));
progress.addEventListener("arrived", followAccount);
document.addEventListener("visibilitychange", () => document.hidden || checkIn());
window.addEventListener("pageshow", (event) => event.persisted && checkIn());
window.addEventListener("online", checkIn);
savesReady.then((joined) => {
  tellTabs();
  if (joined) mention("joined", `Your progress on ${counted(joined, "board")} has joined your account.`);
  if (deletedAccount && !location.pathname.startsWith("/accounts/")) {
    notify("deleted", "The account that was signed in here has been deleted, and its boards have gone with it.");
  }
});

wireMenu();
showAccount();
withProgress(showStreak);
checkIn();
keepOffline(location.pathname + location.search);
