// The sheet that opens on a win.

/** @import {Solve} from "../../game/results.js" */
/** @import {SavedGame} from "../../store/saved-game.js" */
/** @import {Table} from "../../table/table.js" */
/** @import {DailyRecord} from "../parts/week.js" */
/** @import {Context} from "./board.js" */
import { aloud, byId, make } from "../../dom.js";
import { gameOf, LONGEST_LINKED_CODE } from "../../game/code.js";
import { nameDifficulty, nameKind, nameSize } from "../../game/names.js";
import { addDays, DAY, weekday } from "../../game/streaks.js";
import { isGuest, now, today } from "../../store/account.js";
import { askToKeep } from "../../store/database.js";
import { dailyRecord } from "../../store/progress.js";
import { formatDay, formatFacts, formatTime, t, tn } from "../../words.js";
import { share } from "../parts/sharing.js";
import { dayState } from "../parts/week.js";
import { personalBest, showHistogram } from "./times.js";

const WORTH_KEEPING = 3;

/** @param {Table} table @param {SavedGame} saved @param {Context} context */
export async function openWinSheet(table, saved, context) {
  await saved.written;
  const isDaily = context.mode === "daily";
  const { board } = saved.game;
  const kind = { game: gameOf(board), width: board.width, height: board.height, difficulty: saved.save.difficulty };
  const [record, best] = await Promise.all([dailyRecord(), isDaily ? null : personalBest(kind, saved.save)]);
  const { solved, hints } = saved.game.position;
  if (!solved) return;
  const elapsed = saved.stopwatch.read();
  const streak = record.streak.current;
  byId("win-time").textContent = formatTime(elapsed);
  byId("win-hints").textContent = String(hints);
  byId("win-hints-label").textContent = tn("hint", "hints", hints);
  byId("win-week").replaceChildren(...(isDaily ? week(record) : []));
  const solve = record.days.get(context.date ?? "")?.solve;
  if (!best) showThirdFigure(String(streak), t("day streak"), dailyNote(solve));
  else
    showThirdFigure(best.time, t("your best"), best.isNew ? t("A new best for {kind}", { kind: nameKind(kind) }) : "");
  const hasMuchToLose = isDaily && isGuest() && streak >= WORTH_KEEPING;
  byId("win-sign-in").hidden = !hasMuchToLose;
  if (hasMuchToLose) askToKeep();
  byId("report").hidden = isGuest() || !["daily", "catalog", "library"].includes(context.mode);

  const figures = [
    formatTime(elapsed),
    hints ? tn("{count} hint", "{count} hints", hints) : t("no hints"),
    ...(solve?.onTime && streak ? [tn("{count}-day streak", "{count}-day streak", streak)] : []),
  ];
  // The heading takes the focus, so it is all that a screen reader says by itself.
  byId("win-title").replaceChildren(t("Solved!"), aloud(formatFacts(figures)));
  byId("share").onclick = () => share(shareText(context, nameSize(board), figures), byId("share"));

  const sheet = byId("win", HTMLDialogElement);
  byId("win-times").replaceChildren();
  if (!sheet.open) sheet.showModal();
  keepInView(table.parts.stage, sheet);
  if (isDaily) showHistogram(context.date ?? "", elapsed);
}

/** @param {Context} context @param {string} size @param {string[]} figures */
function shareText({ title, difficulty, code, link }, size, figures) {
  const named = { site: document.body.dataset.site ?? "", title, size, difficulty: nameDifficulty(difficulty) };
  return [
    difficulty ? t("{site} {title} · {size} {difficulty}", named) : t("{site} {title} · {size}", named),
    figures.join(" · "),
    code.length > LONGEST_LINKED_CODE ? location.origin : location.origin + link,
  ].join("\n");
}

/** @param {string} figure @param {string} label @param {string} note The line under the buttons. */
function showThirdFigure(figure, label, note) {
  byId("win-third").textContent = figure;
  byId("win-third-label").textContent = label;
  byId("win-note").textContent = note;
}

/** Shrink the board, if need be, to what the sheet leaves free. @param {HTMLElement} stage @param {HTMLDialogElement} sheet */
function keepInView(stage, sheet) {
  const { top, left } = /** @type {HTMLElement} */ (stage.parentElement).getBoundingClientRect();
  const watcher = new ResizeObserver(() => {
    const isBeside = sheet.offsetLeft >= left + stage.offsetWidth;
    const room = (sheet.offsetTop - top - 8) / stage.offsetHeight;
    stage.style.scale = sheet.open && !isBeside ? String(Math.max(0.3, Math.min(1, room))) : "";
    if (!sheet.open) watcher.disconnect();
  });
  watcher.observe(sheet);
}

/** @param {DailyRecord} record */
function week(record) {
  return Array.from({ length: 7 }, (_, index) => {
    const day = addDays(today(), index - weekday(today()));
    const state = dayState(day, record);
    const label = t("{weekday}: {result}", { weekday: formatDay(day, { weekday: "long" }), result: state.words });
    const attributes = { class: `day ${state.name}`, role: "img", "aria-label": label };
    return make("span", attributes, formatDay(day, { weekday: "narrow" }));
  });
}

/** @param {Solve | null | undefined} solve */
function dailyNote(solve) {
  if (solve?.revealed) return t("The solution was shown before, so this does not extend your streak.");
  if (solve && !solve.onTime) return t("Solved after its day, so it does not extend your streak.");
  const minutes = Math.ceil((DAY - (now() % DAY)) / 60_000);
  return t("Next daily in {hours} h {minutes} min", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}
