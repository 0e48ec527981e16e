// Every half-finished board, in any mode.

import { byId, onPress } from "../dom.js";
import { keepPlace } from "../pages/parts/scrolling.js";
import { startShell, withProgress } from "../pages/shell.js";
import { settleOldWork } from "../races/work.js";
import { tn } from "../words.js";
import { showInProgress } from "./in-progress-cards.js";

const PAGE = 48;
const returnToPlace = keepPlace();
let shown = Number(new URLSearchParams(location.search).get("shown")) || PAGE;

async function draw() {
  const count = await showInProgress(byId("boards"), shown);
  byId("summary").textContent = count ? tn("{count} board to finish", "{count} boards to finish", count) : "";
  byId("none").hidden = count > 0;
  byId("more").hidden = count <= shown;
  returnToPlace();
}

onPress(byId("more"), () => {
  shown += PAGE;
  history.replaceState(null, "", `?shown=${shown}`);
  draw();
});
startShell();
await settleOldWork();
withProgress(draw);
