// The page that a card opens. Its QR code signs the pupil in at once.

import { ApiError, asApiError, post } from "../api.js";
import { byId } from "../dom.js";
import { onSend } from "../pages/parts/api-forms.js";
import { startShell } from "../pages/shell.js";
import { route } from "../routes.js";
import { me, refreshMe } from "../store/account.js";
import { finishSync } from "../store/sync.js";
import { wait } from "../wait.js";
import { t } from "../words.js";

const WAIT_FOR_SYNC = 2000;
const form = byId("enter", HTMLFormElement);
const typed = byId("typed", HTMLInputElement);

let isScanned = false;

async function enter() {
  const card = typed.value;
  // If it fails, a scanned code must not wait in the field for the next child.
  if (isScanned) typed.value = "";
  isScanned = false;
  await Promise.race([Promise.all([known, finishSync()]), wait(WAIT_FOR_SYNC)]);
  form.dataset.sent = ""; // This page leaves by itself, so nothing is to reload it.
  try {
    await post("classes/enter/", { card });
  } catch (error) {
    delete form.dataset.sent;
    const { status, code, message } = asApiError(error);
    throw code === "offline" ? new ApiError(status, code, [message, t("A card needs a connection.")].join(" ")) : error;
  }
  typed.value = "";
  location.replace(route("homework"));
}

/** An account is signed out only by a press, since a teacher may be trying a card. */
async function takeFromAddress() {
  if (location.hash.length < 2) return;
  typed.value = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  await known;
  isScanned = !me().user;
  if (isScanned) form.requestSubmit();
}

/** Set the code out in fours as it is typed, like the card. @param {Event} event */
function group(event) {
  const isAtEnd = typed.selectionStart === typed.value.length;
  if (!(event instanceof InputEvent) || event.isComposing || !isAtEnd || !/^[\w\s-]*$/.test(typed.value)) return;
  typed.value =
    typed.value
      .replace(/[\s-]/g, "")
      .match(/.{1,4}/g)
      ?.join("-") ?? "";
}

startShell();
const known = refreshMe().then(() => {
  const email = me().user?.email;
  byId("displaces").textContent = email ? t("This signs {email} out here.", { email }) : "";
});
onSend(form, enter);
typed.addEventListener("input", group);
window.addEventListener("hashchange", takeFromAddress);
takeFromAddress();
