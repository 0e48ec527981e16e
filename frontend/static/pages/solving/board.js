// An untimed board on the page: a table with its save, its timer, its aids and its ending.

import { button, byId, onPress } from "../../dom.js";
import { fitsInLink } from "../../game/code.js";
import { COLLECTIONS } from "../../game/collections.js";
import { late } from "../../late.js";
/** @import {Origin} from "../../game/saves.js" */
import { unprefixed } from "../../routes.js";
import { isGuest } from "../../store/account.js";
import { SavedGame } from "../../store/saved-game.js";
import { rememberTitle } from "../../store/titles.js";
import { offerAids, reveal } from "../../table/aids.js";
import { offerCheckpoint } from "../../table/checkpoint.js";
import { offerHintAndCheck } from "../../table/hints.js";
import { Table } from "../../table/table.js";
import { t } from "../../words.js";
import { copy, download } from "../parts/sharing.js";
import { orNotice, showBriefNotice, showNotice } from "../shell/notices.js";
import { offerCover } from "./cover.js";
import { offerEnding } from "./ending.js";
import { promptFor } from "./prompt.js";
import { offerOtherVersions } from "./versions.js";

/**
 * @typedef {Origin & {name: string, title?: string, link: string, launch?: string, par?: number,
 *   startsCovered?: boolean, credit?: {title: string, setter: string, origin: string, query: string}}} Context
 *   `name` says where the board belongs, such as "Daily No. 7". Only some boards have a `title`.
 *   `startsCovered` covers even a board that is begun. `credit` is what a link says of its board, ready to show.
 */

/** @param {HTMLElement} root @param {Context} context @param {AbortSignal} signal Takes the board away again. */
export async function openBoard(root, context, signal) {
  const saved = await SavedGame.open(context, signal);
  const table = new Table(root, saved.game, { prompt: promptFor(saved, root), signal });
  saved.game.addEventListener("move", () => rememberTitle(context.code, context.title), { signal, once: true });
  saved.game.addEventListener("move", prepareForOffline, { signal, once: true });
  offerHintAndCheck(table);
  offerAids(table);
  offerCheckpoint(table, saved);
  offerEnding(table, saved, context);
  offerOtherVersions(table, saved);
  offerReport(context, signal);
  offerCover(table, saved, context);

  table.onPress("reveal", () => byId("confirm-reveal", HTMLDialogElement).showModal());
  onPress(byId("reveal-now"), () => reveal(table), signal);
  table.onPress("copy-link", () => shareBoard(context));
  table.onPress("settings", openSettings);
  table.onPress("print", () => window.print());
  return { table, saved };
}

/** @param {Context} context @param {AbortSignal} signal */
function offerReport({ code, mode }, signal) {
  byId("report").hidden = isGuest() || !["daily", ...COLLECTIONS].includes(mode);
  onPress(byId("report"), async () => (await orNotice(late(import("./report.js"))))?.openReport(code), signal);
}

async function openSettings() {
  byId("settings-dialog", HTMLDialogElement).showModal();
  late(import("../../reminders/dialog.js")).then(
    ({ showReminderSetting }) => showReminderSetting(),
    () => {},
  );
  (await late(import("../../offline/setting.js")).catch(() => null))?.showKept();
}

async function prepareForOffline() {
  (await import("../../offline/fetch-ahead.js").catch(() => null))?.fetchAhead();
}

/** @param {Context} context */
async function shareBoard({ code, link, credit }) {
  if (!fitsInLink({ code, link })) {
    download("board.txt", `${code}${credit?.query ?? ""}\n`);
    const text = t("This board is too big for a link, so it was saved as a file. It opens on the Create page.");
    return showBriefNotice("link", text);
  }
  const address = location.origin + unprefixed(link);
  const again = button(t("Copy"), () => copy(address, again), { class: "link" });
  showNotice("link", address, again);
  if (await copy(address, again)) showBriefNotice("link", t("Link copied."));
}
