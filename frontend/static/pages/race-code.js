// The short address that a class types off a projector.

import { joinByCode } from "./hosting/code.js";
import { startShell } from "./shell.js";

startShell();
joinByCode();
