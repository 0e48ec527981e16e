// An untimed board on the page: its save, its timer, its buttons and its ending.

/** @import {Origin} from "../../game/saves.js" */
import { button, byId, onPress } from "../../dom.js";
import { LONGEST_LINKED_CODE } from "../../game/code.js";
import { clockTime } from "../../game/words.js";
import { Sitting } from "../../store/sitting.js";
import { copy, download } from "../parts/sharing.js";
import { mention, notify } from "../shell/notices.js";
import { offerAids } from "./aids.js";
import { Drawing } from "./drawing.js";
import { offerEnding } from "./ending.js";
import { offerHintAndCheck } from "./hints.js";
import { prompt } from "./prompt.js";
import { offerReport } from "./report.js";
import { offerOtherVersions } from "./versions.js";

/** @typedef {Origin & {title: string, link: string}} Context */

/** @param {Context} context @param {AbortSignal} signal Takes the board away again. */
export async function layTable(context, signal) {
  const sitting = await Sitting.open(context, signal);
  const { game } = sitting;
  /** @type {Drawing | undefined} */
  let drawing;
  drawing = new Drawing(game, () => prompt(sitting, Boolean(drawing?.marking)), signal);
  offerHintAndCheck(drawing, signal);
  offerAids(drawing, signal);
  offerReport(context.code, signal);
  offerEnding(sitting, drawing, context, signal);
  offerOtherVersions(sitting, signal);

  const showTime = () => {
    const text = clockTime(sitting.stopwatch.read());
    if (byId("timer").textContent !== text) byId("timer").textContent = text;
  };
  showTime();
  const ticker = setInterval(showTime, 200);
  signal.addEventListener("abort", () => clearInterval(ticker));
  onPress("copy-link", () => shareBoard(context), signal);
  onPress("print", () => window.print(), signal);
  return sitting;
}

/** @param {Context} context */
async function shareBoard({ code, link }) {
  if (code.length > LONGEST_LINKED_CODE) {
    download("board.txt", `${code}\n`);
    return mention("link", "This board is too big for a link, so it was saved as a file. It opens on the Create page.");
  }
  const address = location.origin + link;
  const again = button("Copy", () => copy(address, again), { class: "link" });
  notify("link", address, again);
  if (await copy(address, again)) mention("link", "Link copied.");
}
