// The booklet's pages come from the server, and their boards are drawn here.

import { drawPictures } from "./parts/pictures.js";
import { startShell } from "./shell.js";

startShell();
drawPictures();
document.getElementById("print")?.addEventListener("click", () => window.print());
