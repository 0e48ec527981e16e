// The short address that a class types off a projector.

import { startShell } from "../pages/shell.js";
import { joinByCode } from "./code-form.js";

startShell();
joinByCode();
