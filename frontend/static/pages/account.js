// The account's pages: signing in, and what comes along with it.

import { describeProgress } from "../players/summary.js";
import { space } from "../store/account.js";
import { guestProgress } from "../store/guest.js";
import { savesReady } from "../store/spaces.js";
import { sendFormsOnce } from "./parts/forms.js";
import { startShell } from "./shell.js";

startShell();
sendFormsOnce();
const playedHere = document.querySelector("#played-here span");
if (playedHere) {
  await savesReady();
  playedHere.textContent = describeProgress(await guestProgress(space())).join(" · ");
}
