// The account's pages: signing in, and what comes along with it.

import { offerJoining } from "../groups/held-invitation.js";
import { sendFormsOnce } from "./parts/forms.js";
import { startShell } from "./shell.js";

startShell();
sendFormsOnce();
offerJoining();
