// A page with one given board: a daily, a numbered board or a shared one.

/** @import {Context} from "./solving/board.js" */
import { get, orNull } from "../api.js";
import { byId, make, readJson } from "../dom.js";
import { route } from "../routes.js";
import { today } from "../store/account.js";
import { resultsOn } from "../store/progress.js";
import { t } from "../words.js";
import { boardPath, listBoards, nextUnsolved } from "./parts/listing.js";
import { keepOffline } from "./shell/install.js";
import { showNotice } from "./shell/notices.js";
import { startShell } from "./shell.js";
import { openBoard } from "./solving/board.js";

startShell();
/** @type {Context & {is_today?: boolean}} */
const context = readJson();
const { game } = (await openBoard(byId("table"), context, new AbortController().signal)).table;

/** A tab left open keeps its board, and offers the new one once the server has it. */
async function watchForMidnight() {
  if (today() > (context.date ?? "") && !document.hidden) {
    const daily = await orNull(get("daily/today/"));
    if (daily && daily.date !== context.date) {
      const href = route("daily", { day: daily.date });
      const link = make("a", { href }, t("Play No. {number}", { number: daily.number }));
      return showNotice("midnight", t("A new daily is out."), link);
    }
  }
  setTimeout(watchForMidnight, 5000);
}

async function pointToNext() {
  if (!game.position.over) return;
  const section = context.mode === "library" ? "shikaku" : "catalog";
  const boards = (await orNull(listBoards(section, `${game.board.width}x${game.board.height}`))) ?? [];
  const next = nextUnsolved(boards, await resultsOn(boards), context.code);
  if (next) for (const id of ["next", "win-next"]) byId(id, HTMLAnchorElement).href = boardPath(section, next);
}

if (context.link !== location.pathname) keepOffline(context.link);
if (context.is_today) watchForMidnight();
if (context.mode === "catalog" || context.mode === "library") {
  pointToNext();
  game.addEventListener("change", pointToNext);
}
