// The account's pages: signing in, and what comes along with it.

import { remember } from "../store/local.js";
import { offerJoining } from "./groups/joining.js";
import { sendFormsOnce } from "./parts/forms.js";
import { offerGuestChoice } from "./parts/guest-choice.js";
import { startShell } from "./shell.js";

startShell();
sendFormsOnce();
// The next person here may be new to the game.
document.getElementById("sign-out")?.addEventListener("submit", () => {
  for (const name of ["has-won", "has-won-shikaku"]) remember(name, null);
});
offerJoining();
await offerGuestChoice();
