// Devices and data: where a player's progress is, a link for another device, signing one out, and Forget me.

/** @import {Schemas} from "../api.js" */
import { asApiError, get, post } from "../api.js";
import { cookie } from "../cookies.js";
import { button, byId, enable, make, onPress } from "../dom.js";
import { onSend } from "../pages/parts/api-forms.js";
import { redraw } from "../pages/parts/redraw.js";
import { keepLoading, turns } from "../pages/parts/refreshing.js";
import { showBriefNotice } from "../pages/shell/notices.js";
import { startShell } from "../pages/shell.js";
import { route } from "../routes.js";
import { findPlayer, isGuest, LEFT_COOKIE, playerId, space } from "../store/account.js";
import { followLeaving, planLeaving } from "../store/leaving.js";
import { finishSync, sync } from "../store/sync.js";
import { formatDay, t } from "../words.js";
import { showLink } from "./link-dialog.js";

const WHILE_LINKING = 3000;
const [linking, sure] = ["link-dialog", "sure-dialog"].map((id) => byId(id, HTMLDialogElement));
const begin = turns();
/** @type {string[]} */
let known = [];

function showWhereKept() {
  const isKept = playerId() && sync.state !== "unkept";
  const asGuest = isKept
    ? t("Your progress is kept for you, with no email. This browser’s cookie opens it.")
    : t("Your progress is in this browser only, so far.");
  byId("where-kept").textContent = isGuest() ? asGuest : t("Your progress is kept in your account.");
  [byId("for-guests").hidden, byId("for-accounts").hidden] = [!isGuest(), isGuest()];
  byId("download").hidden = !playerId();
}

async function load() {
  const isLatest = begin();
  try {
    const { devices } = (await findPlayer()) ? await get("me/devices/") : { devices: [] };
    if (!isLatest()) return;
    if (linking.open && known.length + Number(!isGuest()) && devices.some(({ id }) => !known.includes(id))) {
      linking.close();
      showBriefNotice("linked", t("Your other device is linked."));
    }
    known = devices.map(({ id }) => id);
    redraw(byId("devices"), devices, () => devices.map((device) => row(device, devices.length)));
    byId("own-devices").hidden = !devices.length;
    byId("devices-error").textContent = "";
  } catch (error) {
    const { code, message } = asApiError(error);
    if (isLatest() && code !== "signed_out") byId("devices-error").textContent = message;
  }
}

/** @param {Schemas["Device"]} device @param {number} count */
function row(device, count) {
  const day = formatDay(device.seen, { day: "numeric", month: "long" });
  const name = make("bdi", { translate: "no" }, device.name || t("A browser"));
  const note = make("small", {}, device.is_this ? t("This device") : t("Last played on {day}", { day }));
  const isNeeded = isGuest() && count === 1;
  return make("li", {}, make("span", {}, name, note), isNeeded ? "" : button(t("Sign out"), () => signOut(device)));
}

/** @param {Schemas["Device"]} device */
function signOut({ id, is_this }) {
  const title = is_this ? t("Sign this device out?") : t("Sign that device out?");
  ask(title, t("It will no longer show your progress. A new code lets it in again."), t("Sign out"), async () => {
    await finishSync();
    await post("me/devices/{device_id}/sign-out/", {}, { parts: { device_id: id } });
    if (is_this) return location.replace(route("today"));
    await load();
    sure.close();
  });
}

function forget() {
  const cost = t(
    "This erases your boards, streaks, runs and own boards, on the site and on all your devices. You leave your groups. It cannot be undone.",
  );
  ask(t("Forget you for good?"), cost, t("Forget me"), async () => {
    try {
      await post("me/forget/", { account: await findPlayer() });
    } catch (error) {
      if (asApiError(error).code !== "no_cookies") throw error; // With no cookies, the site has nothing.
    }
    const plan = planLeaving(space(), "");
    if (!cookie(LEFT_COOKIE)) await followLeaving(plan); // With cookies refused, the next page would not know.
    location.replace(route("today"));
  });
}

/** @param {string} title @param {string} cost @param {string} yes @param {() => Promise<unknown>} act */
function ask(title, cost, yes, act) {
  [byId("sure-title").textContent, byId("sure-cost").textContent, byId("yes").textContent] = [title, cost, yes];
  sure.querySelector(".error")?.replaceChildren();
  onSend(byId("sure", HTMLFormElement), act);
  sure.showModal();
}

startShell();
showWhereKept();
window.addEventListener("account", showWhereKept);
keepLoading(load);
setInterval(() => linking.open && !document.hidden && load(), WHILE_LINKING);
onPress(byId("cancel"), () => sure.close());
onPress(byId("forget"), forget);
onPress(byId("link"), async () => {
  enable(byId("link"), false);
  try {
    await showLink(linking);
    showWhereKept();
    await load();
  } catch (error) {
    byId("devices-error").textContent = asApiError(error).message;
  }
  enable(byId("link"), true);
});
