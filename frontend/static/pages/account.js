// The account's pages: signing in, and the choice of whether a guest's progress comes along.

import { chooseGuestStays, guestHasProgress, guestStays } from "../store/guest.js";
import { remember } from "../store/local.js";
import { savesReady } from "../store/spaces.js";
import { sendFormsOnce } from "./parts/forms.js";
import { startShell } from "./shell.js";

startShell();
sendFormsOnce();
// The next person here may be new to the game.
document.getElementById("sign-out")?.addEventListener("submit", () => remember("has-won", null));

const choice = document.getElementById("guest-progress");
const box = choice?.querySelector("input");
if (choice && box) {
  await savesReady();
  box.checked = !guestStays();
  box.addEventListener("change", () => chooseGuestStays(!box.checked));
  // Another tab may have chosen otherwise, and what this one shows is what the player means.
  box.form?.addEventListener("submit", () => chooseGuestStays(!box.checked));
  if (await guestHasProgress()) choice.hidden = false;
}
