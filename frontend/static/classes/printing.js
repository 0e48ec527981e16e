// A page that the server has laid out for printing: cards, or an assignment's booklet.

import { byId, onPress } from "../dom.js";
import { warnIfLocal } from "../pages/parts/invite.js";
import { drawPictures } from "../pages/parts/pictures.js";
import { startShell } from "../pages/shell.js";

startShell();
drawPictures();
onPress(byId("print"), () => window.print());
for (const line of document.querySelectorAll("p[data-warns]")) warnIfLocal(/** @type {HTMLElement} */ (line));
for (const form of document.forms) form.addEventListener("change", () => form.submit());
