// The review of one solve. The board here belongs to no save, so nothing on this page can change one.

import { asApiError, post } from "../api.js";
import { byId, enable, make, setAttributes } from "../dom.js";
import { fitsInLink } from "../game/code.js";
import { Game } from "../game/game.js";
import { nameDifficulty, nameSize } from "../game/names.js";
/** @import {Found} from "./solve-lookup.js" */
import { dailyOf } from "../game/saves.js";
import { dailyPath } from "../pages/parts/dailies.js";
import { startShell, withProgress } from "../pages/shell.js";
import { route } from "../routes.js";
import { now } from "../store/account.js";
import { titleOf } from "../store/titles.js";
import { failure } from "../table/message.js";
import { Table } from "../table/table.js";
import { formatTime, t, tn } from "../words.js";
import { Replay } from "./replay.js";
import { findSolve } from "./solve-lookup.js";
import { timedPath } from "./timed.js";

const address = location.hash;
let isFound = false;

/** A solve from another device may arrive after the page has opened. */
async function look() {
  if (isFound) return;
  const found = await findSolve(new URLSearchParams(address.slice(1)));
  isFound = Boolean(found);
  byId("missing").hidden = isFound;
  byId("table").hidden = !isFound;
  if (found) open(found);
}

/** @param {Found} found */
function open(found) {
  const { board, save, log } = found;
  const game = new Game(board, now);
  game.load(log.moves);
  const waiting = { tone: /** @type {const} */ ("note"), text: t("Looking at your solve…") };
  const prompt = (/** @type {Table} */ table) => table.state.message ?? waiting;
  const table = new Table(byId("table"), game, { prompt, signal: new AbortController().signal });
  table.lock();
  setAttributes(table.view.grid, { "aria-readonly": "true" });
  showFacts(found, 0);
  offerOtherBoards(found);
  const daily = dailyOf(save);
  const link = daily ? dailyPath(daily.game, daily.day) : route("board", { code: save.code });
  Object.assign(byId("steps"), {
    href: `${link}#steps`,
    hidden: found.series.length > 0 || !fitsInLink({ code: save.code, link }),
  });

  const { retry } = table.parts;
  const ask = async () => {
    enable(retry, false);
    table.showMessage(waiting);
    try {
      const review = await post("review/", { code: save.code, opened: save.opened, ...log });
      if (retry === document.activeElement) table.parts.play.focus();
      retry.hidden = true;
      showFacts(found, review.mistakes.length);
      new Replay(table, log.moves, review);
    } catch (error) {
      table.showMessage(failure(asApiError(error), t("A review needs a connection. Your solve is kept.")));
      retry.hidden = false;
      enable(retry, true);
    }
  };
  table.onPress("retry", ask);
  window.addEventListener("online", () => retry.hidden || retry.click());
  ask();
}

/** @param {Found} found @param {number} redraws */
function showFacts({ board, save, log, series }, redraws) {
  const kind = [nameSize(board), ...(save.difficulty ? [nameDifficulty(save.difficulty)] : [])];
  const title = titleOf(save.code);
  const facts = [
    ...(series.length ? [] : [formatTime(log.elapsed)]),
    ...(redraws ? [tn("{count} redraw", "{count} redraws", redraws)] : []),
  ];
  const name = title ? make("span", { translate: "no" }, title) : kind.join(" · ");
  byId("subtitle").replaceChildren(name, ["", ...facts].join(" · "));
}

/** @param {Found} found */
function offerOtherBoards({ save, series }) {
  const choice = byId("boards", HTMLSelectElement);
  const options = series.map((timed) =>
    make(
      "option",
      { value: timedPath(timed), selected: timed.save === save },
      t("Board {number}", { number: timed.number }),
    ),
  );
  choice.replaceChildren(...options);
  choice.hidden = !options.length;
  choice.addEventListener("change", () => location.replace(choice.value));
}

startShell();
withProgress(look);
window.addEventListener("hashchange", () => {
  if (location.hash === address) return;
  if (location.hash.includes("board=")) location.reload();
  else history.replaceState(null, "", address || location.pathname); // The skip link must not lose the solve.
});
// An installed app has no Back of its own. A review that was opened afresh leads to You.
byId("done").addEventListener("click", (event) => {
  if (!document.referrer.startsWith(`${location.origin}/`) || history.length < 2) return;
  event.preventDefault();
  history.back();
});
