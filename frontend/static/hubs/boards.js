// The ways to a board, with the ones that are half-finished.

import { byId } from "../dom.js";
import { startShell, withProgress } from "../pages/shell.js";
import { settleOldWork } from "../races/work.js";
import { tn } from "../words.js";
import { showInProgress } from "./in-progress-cards.js";

const SHOWN = 2;

startShell();
await settleOldWork();
withProgress(async () => {
  const count = await showInProgress(byId("boards"), SHOWN);
  byId("unfinished").hidden = !count;
  for (const ways of document.querySelectorAll(".ways")) ways.classList.remove("waiting");
  byId("all").hidden = count <= SHOWN;
  byId("all").textContent = tn("See {count} board in progress", "See all {count} boards in progress", count);
});
