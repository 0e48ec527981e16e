// A page with one given board: a daily, a numbered board or a shared one.

/** @import {Context} from "./table/table.js" */
import { byId, make, pageData } from "../dom.js";
import { today } from "../store/account.js";
import { asApiError, get } from "../store/api.js";
import { allResults } from "../store/progress.js";
import { boardPath, listBoards, nextUnsolved } from "./parts/listing.js";
import { keepOffline } from "./shell/install.js";
import { notify } from "./shell/notices.js";
import { layTable } from "./table/table.js";

/** @type {Context & {number?: number, is_today?: boolean}} */
const context = pageData();
const sitting = await layTable(context, new AbortController().signal);

/** A tab left open keeps its board, and offers the new one once the server has it. */
async function watchForMidnight() {
  if (today() > (context.date ?? "") && !document.hidden) {
    const daily = await get("daily/today/").catch((error) => asApiError(error) && null);
    if (daily && daily.date !== context.date) {
      return notify(
        "midnight",
        "A new daily is out.",
        make("a", { href: `/daily/${daily.date}/` }, `Play No. ${daily.number}`),
      );
    }
  }
  setTimeout(watchForMidnight, 5000);
}

async function pointToNext() {
  if (!sitting.game.position.over) return;
  const { width, height } = sitting.game.board;
  const section = context.mode === "library" ? "shikaku" : "catalog";
  const boards = await listBoards(section, `${width}x${height}`).catch((error) => asApiError(error) && []);
  const next = nextUnsolved(boards, await allResults(), context.code);
  if (next) for (const id of ["next", "win-next"]) byId(id, HTMLAnchorElement).href = boardPath(section, next);
}

if (context.link !== location.pathname) keepOffline(context.link);
if (context.is_today) watchForMidnight();
if (context.mode === "catalog" || context.mode === "library") {
  pointToNext();
  sitting.game.addEventListener("change", pointToNext);
}
