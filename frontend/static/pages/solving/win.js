// The sheet that opens on a win. It shows and shares the solve that counts, which after a replay is an earlier one.

import { byId, make, withBold } from "../../dom.js";
import { fitsInLink, gameOf } from "../../game/code.js";
import { GAMES, MAIN_GAME } from "../../game/games.js";
import { nameDifficulty, nameSize } from "../../game/names.js";
import { paceOf } from "../../game/pace.js";
import { parOf } from "../../game/par.js";
import { resultOf, timeThatCounts } from "../../game/results.js";
import { dailyOf } from "../../game/saves.js";
import { late } from "../../late.js";
import { tellGuest } from "../../players/win-line.js";
import { reviewPath } from "../../review/link.js";
/** @import {Solve} from "../../game/results.js" */
/** @import {SavedGame} from "../../store/saved-game.js" */
/** @import {Table} from "../../table/table.js" */
/** @import {Context} from "./board.js" */
import { unprefixed } from "../../routes.js";
import { allResults, dailyRecord, roundsOf } from "../../store/progress.js";
import { formatFacts, formatTime, t, tn } from "../../words.js";
import { share } from "../parts/sharing.js";
import { prepareListeners, tellSolved } from "./solved.js";
import { againstPar, nameBest } from "./times.js";

const MARGIN = 12;

/** @param {Table} table @param {SavedGame} saved @param {Context} context */
export async function openWinSheet(table, saved, context) {
  await saved.written;
  await tellGuest(byId("win-offer"));
  const [{ code }, daily] = [context, dailyOf(context)];
  const own = daily?.game ?? MAIN_GAME;
  const records = await Promise.all([own, ...GAMES.filter((game) => game !== own)].map(dailyRecord));
  const [record] = records;
  const results = await allResults();
  const rounds = [...(await roundsOf(code)), saved.save];
  await prepareListeners();
  const { board, moves, position } = saved.game;
  const solve = results.find((result) => result.code === code)?.solve ?? resultOf([saved.save]).solve;
  // A challenge shows the solve that counts even while a replay is under way.
  if (!(position.over || table.state.cover) || !solve || table.signal.aborted) return;
  const isReplay = solve.finished !== moves.at(-1)?.at;
  const logs = rounds.flatMap((round) => round.logs);
  const log = logs.find((one) => one.moves.at(-1)?.at === solve.finished) ?? { moves: [], elapsed: 0 };
  const time = timeThatCounts({ code, width: board.width, height: board.height, solve });
  const streak = record.streak.current;
  const hints = solve.hints ? tn("{count} hint", "{count} hints", solve.hints) : t("no hints");
  const isTimed = table.root.dataset.timer !== "hidden";
  const taken = isTimed ? [formatTime(solve.elapsed), hints] : [hints];
  const figures = solve.revealed ? [t("solved after seeing the solution")] : taken;
  if (solve.onTime && streak) figures.push(tn("{count}-day streak", "{count}-day streak", streak));

  const isReplayWon = isReplay && position.solved;
  const title = isReplayWon || solve.revealed ? t("Solved on a replay") : t("Solved!");
  const caveat = caveatOn(solve, time, isReplayWon ? saved.stopwatch.read() : null);
  const isPlain = isTimed && !isReplayWon && !solve.revealed;
  byId("win-title").replaceChildren(
    isPlain ? withBold(t("Solved in <b>{time}</b>", { time: formatTime(solve.elapsed) })) : title,
  );
  byId("win-title").querySelector("b")?.setAttribute("id", "win-time");
  // The heading takes the focus, so it is all that a screen reader says by itself.
  byId("win-title").setAttribute("aria-label", [title, formatFacts(figures)].join(" · "));
  byId("win-caveat").textContent = caveat;
  /** @param {number | null | undefined} par */
  const showFacts = (par) => {
    const facts = [
      ...(isPlain ? [] : [formatTime(solve.elapsed)]),
      ...(par && time !== null ? [againstPar(time, par)] : []),
      hints,
    ];
    byId("win-facts").textContent = solve.revealed ? "" : facts.join(" · ");
  };
  showFacts(context.par);
  const summary = summarise(context, nameSize(board), figures, time === null ? "" : paceOf(log));
  // A challenge takes its place, unless that cannot be loaded.
  const address = location.origin + (fitsInLink(context) ? unprefixed(context.link) : "");
  byId("share").onclick = () => share(`${summary}\n${address}`, byId("share"));
  const review = byId("win-review", HTMLAnchorElement);
  review.href = reviewPath(code, position.solved ? moves[moves.length - 1].at : solve.finished);
  review.onclick = () => navigator.onLine || explainInSheet(t("A review needs a connection. Your solve is kept."));

  const sheet = byId("win", HTMLDialogElement);
  const kind = { game: gameOf(board), width: board.width, height: board.height, difficulty: saved.save.difficulty };
  byId("win-panel").replaceChildren();
  byId("win-cheer").textContent = !isReplay && isTimed ? nameBest(kind, code, results) : "";
  tellSolved({ context, solve, log, time, isReplay, records, summary, signal: table.signal });
  for (const id of ["win-times", "win-trouble"]) byId(id).replaceChildren();
  sheet.classList.toggle("untimed", !isTimed);
  if (!sheet.open) sheet.showModal();
  table.zoom.showWhole();
  keepInView(table, sheet);
  if (time === null) return;
  const standing = await late(import("./standing.js")).catch(() => null);
  if (!standing) return;
  if (daily) standing.showHistogram(daily, time);
  const rated = await standing.ratedSolve(kind.game, code);
  if (table.signal.aborted) return;
  showFacts(parOf(board, { difficulty: kind.difficulty, par: context.par ?? rated?.par }));
  if (!isReplay) byId("win-cheer").textContent ||= standing.nameRise(rated);
}

/** Returns false, which keeps a link from being followed. @param {string} trouble */
function explainInSheet(trouble) {
  byId("win-trouble").replaceChildren(make("p", { role: "alert" }, trouble));
  return false;
}

/** @param {Solve} solve @param {number | null} time @param {number | null} replayTime */
function caveatOn(solve, time, replayTime) {
  if (solve.revealed) return t("This is a replay after the solution was shown, so it has no time to count.");
  if (replayTime !== null)
    return t("Your first solve counts. This replay took {time}.", { time: formatTime(replayTime) });
  return time === null ? t("That is quicker than a hand can draw, so it stays out of bests and figures.") : "";
}

/** @param {Context} context @param {string} size @param {string[]} figures @param {string} pace */
function summarise({ name, title, difficulty, credit }, size, figures, pace) {
  const place = t("{site} {name}", { site: document.body.dataset.site ?? "", name });
  const kind = difficulty ? t("{size} {difficulty}", { size, difficulty: nameDifficulty(difficulty) }) : size;
  return [
    [place, title, credit?.title, credit?.setter, kind].filter(Boolean).join(" · "),
    figures.join(" · "),
    ...(pace ? [pace] : []),
  ].join("\n");
}

/** Move the board into the room that the sheet leaves, and shrink it if need be. @param {Table} table @param {HTMLDialogElement} sheet */
function keepInView({ root, parts: { stage } }, sheet) {
  const watcher = new ResizeObserver(() => {
    Object.assign(stage.style, { scale: "", translate: "" });
    if (!sheet.open) return watcher.disconnect();
    sheet.style.setProperty(
      "--beside",
      `${document.documentElement.clientWidth - (root.querySelector(".heading") ?? root).getBoundingClientRect().right}px`,
    );
    // Offsets are what they would be with no scale, also while it is changing.
    const holder = (stage.offsetParent ?? root).getBoundingClientRect();
    if (sheet.offsetLeft >= holder.left + stage.offsetLeft + stage.offsetWidth) return;
    const top = Math.max(MARGIN, root.getBoundingClientRect().top);
    const room = sheet.offsetTop - MARGIN - top;
    const scale = Math.max(0.1, Math.min(1, room / stage.offsetHeight));
    const shift = top + (room - scale * stage.offsetHeight) / 2 - holder.top - stage.offsetTop;
    Object.assign(stage.style, { scale: String(scale), translate: `0 ${shift}px` });
  });
  for (const element of [sheet, root, stage]) watcher.observe(element);
}
