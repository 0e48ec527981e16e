// The booklet's pages come from the server, and their boards are drawn here.

import "./parts/pictures.js";
import "./shell.js";

document.getElementById("print")?.addEventListener("click", () => window.print());
