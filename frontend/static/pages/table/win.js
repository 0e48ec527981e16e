// The sheet that opens on a win.

/** @import {Sitting} from "../../store/sitting.js" */
/** @import {Context} from "./table.js" */
import { aloud, byId, make } from "../../dom.js";
import { LONGEST_LINKED_CODE } from "../../game/code.js";
import { addDays, DAY, weekday } from "../../game/streaks.js";
import { capital, clockTime, counted, nameDay, nameKind, nameSize } from "../../game/words.js";
import { GUEST, me, now, space, today } from "../../store/account.js";
import { askToKeep } from "../../store/database.js";
import { dailyRecord } from "../../store/progress.js";
import { dayState } from "../parts/calendar.js";
import { share } from "../parts/sharing.js";
import { personalBest, showHistogram } from "./times.js";

const WORTH_KEEPING = 3;

/** @param {Sitting} sitting @param {Context} context */
export async function openWinSheet(sitting, context) {
  await sitting.written;
  const isDaily = context.mode === "daily";
  const [record, best] = await Promise.all([dailyRecord(), isDaily ? null : personalBest(sitting.save)]);
  const { board, position } = sitting.game;
  if (!position.solved) return;
  const elapsed = sitting.stopwatch.read();
  const streak = record.streak.current;
  byId("win-time").textContent = clockTime(elapsed);
  byId("win-hints").textContent = String(position.hints);
  byId("win-hints-label").textContent = position.hints === 1 ? "hint" : "hints";
  byId("win-week").replaceChildren(...(isDaily ? week(record) : []));
  const solve = record.days.get(context.date ?? "")?.solve;
  if (!best) showStanding(String(streak), "day streak", dailyNote(solve));
  else showStanding(best.time, "your best", best.isNew ? `A new best for ${nameKind(board, context.difficulty)}` : "");
  const hasMuchToLose = isDaily && space === GUEST && streak >= WORTH_KEEPING;
  byId("win-sign-in").hidden = !hasMuchToLose;
  if (hasMuchToLose) askToKeep();
  byId("report").hidden = space === GUEST || !["daily", "catalog", "library"].includes(context.mode);

  const difficulty = context.difficulty ? ` ${capital(context.difficulty)}` : "";
  const lines = [
    `${document.body.dataset.site} ${context.title} · ${nameSize(board)}${difficulty}`,
    [clockTime(elapsed), position.hints ? counted(position.hints, "hint") : "no hints"]
      .concat(solve?.onTime && streak ? `${streak}-day streak` : [])
      .join(" · "),
    context.code.length > LONGEST_LINKED_CODE ? location.origin : location.origin + context.link,
  ];
  // The heading takes the focus, so it is all that a screen reader says by itself.
  byId("win-title").replaceChildren("Solved!", aloud(lines[1].replaceAll(" ·", ",")));
  byId("share").onclick = () => share(lines.join("\n"), byId("share"));

  const sheet = byId("win", HTMLDialogElement);
  byId("win-times").replaceChildren();
  if (!sheet.open) sheet.showModal();
  keepBoardInView(sheet);
  if (isDaily) showHistogram(context.date ?? "", elapsed);
}

/** The third figure, and the line under the buttons. @param {string} figure @param {string} label @param {string} note */
function showStanding(figure, label, note) {
  byId("win-standing").textContent = figure;
  byId("win-standing-label").textContent = label;
  byId("win-note").textContent = note;
}

/** Shrink the board, if need be, to what the sheet leaves free. @param {HTMLDialogElement} sheet */
function keepBoardInView(sheet) {
  const stage = byId("stage");
  const { top, left } = /** @type {HTMLElement} */ (stage.parentElement).getBoundingClientRect();
  const watcher = new ResizeObserver(() => {
    const isBeside = sheet.offsetLeft >= left + stage.offsetWidth;
    const room = (sheet.offsetTop - top - 8) / stage.offsetHeight;
    stage.style.scale = sheet.open && !isBeside ? String(Math.max(0.3, Math.min(1, room))) : "";
    if (!sheet.open) watcher.disconnect();
  });
  watcher.observe(sheet);
}

/** @param {Awaited<ReturnType<typeof dailyRecord>>} record */
function week(record) {
  return Array.from({ length: 7 }, (_, index) => {
    const day = addDays(today(), index - weekday(today()));
    const state = dayState(day, record, me);
    const label = `${nameDay(day, { weekday: "long" })}: ${state.words}`;
    return make("span", { class: `day ${state.name}`, role: "img", "aria-label": label }, "MTWTFSS"[index]);
  });
}

/** @param {import("../../game/results.js").Solve | null | undefined} solve */
function dailyNote(solve) {
  if (solve?.revealed) return "The solution was shown before, so this does not extend your streak.";
  if (solve && !solve.onTime) return "Solved after its day, so it does not extend your streak.";
  const minutes = Math.ceil((DAY - (now() % DAY)) / 60_000);
  return `Next daily in ${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
