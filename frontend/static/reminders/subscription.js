// Asking the browser for pushes, and telling the server where and when to send them.

import { get, orNull, post } from "../api.js";
import { route } from "../routes.js";
import { becomePlayer, playerId } from "../store/account.js";
import { recallOwn, rememberOwn } from "../store/personal.js";
import { reminderBasis, zone } from "../store/reminder-basis.js";
import { t } from "../words.js";

const WORKER_PATIENCE = 15_000;

/** Why this browser can get no push, and what to do about it. Empty if it can. */
export function whyNoPush() {
  if (!window.isSecureContext) return t("Notifications need the site to be on HTTPS.");
  if (!("PushManager" in window && "Notification" in window && "serviceWorker" in navigator)) {
    return "standalone" in navigator
      ? t("On an iPhone or iPad, first choose Share, then Add to Home Screen, and open the site from there.")
      : t("This browser cannot show notifications.");
  }
  return Notification.permission === "denied"
    ? t("Notifications are blocked for this site. Allow them in your browser’s settings.")
    : "";
}

/** Call it in a press. Resolves to null if the browser would not subscribe. @param {string} time @param {string} game */
export async function subscribe(time, game) {
  if ((await Notification.requestPermission()) !== "granted") return null;
  await becomePlayer();
  return send(time, game, (await get("reminders/")).key);
}

export async function unsubscribe() {
  const reminder = await post("reminders/stop/", { account: playerId() });
  rememberOwn("reminder", null);
  return reminder;
}

/** After travel or a change of language. A sign-up or a merge ends the guest's, so then it is asked for again. */
export async function renewReminder() {
  const [isSamePlace, own] = [
    recallOwn("reminder", "").startsWith(reminderBasis().split(" ", 2).join(" ")),
    await orNull(get("reminders/")),
  ];
  if (!own || !playerId()) return;
  const { time, game } = own.is_here ? own : recallOwn("reminder-choice", /** @type {Partial<typeof own>} */ ({}));
  const isWanted = own.is_here || (!isSamePlace && !own.time);
  if (isWanted && time && game && !whyNoPush() && Notification.permission === "granted")
    await orNull(send(time, game, own.key));
  else rememberOwn("reminder", null);
}

/** @param {string} time @param {string} game @param {string} key */
async function send(time, game, key) {
  const subscription = await subscriptionFor(key).catch(() => null);
  if (!subscription) return null;
  const reminder = await post("reminders/", { account: playerId(), subscription, time, zone: zone(), game });
  rememberOwn("reminder", reminderBasis());
  rememberOwn("reminder-choice", { time, game });
  return reminder;
}

/** @param {string} applicationServerKey */
async function subscriptionFor(applicationServerKey) {
  await navigator.serviceWorker.register(route("service_worker"));
  const late = new Promise((_, reject) => setTimeout(reject, WORKER_PATIENCE));
  const { pushManager } = /** @type {ServiceWorkerRegistration} */ (
    await Promise.race([navigator.serviceWorker.ready, late])
  );
  const ask = () => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  // One that was made with another key, as before a restore, must go first.
  return ask().catch(async () => {
    await (await pushManager.getSubscription())?.unsubscribe();
    return ask();
  });
}
