// The sheet that opens on a win.

/** @import {Sitting} from "../../store/sitting.js" */
/** @import {Context} from "./table.js" */
import { byId, make } from "../../board/dom.js";
import { LONGEST_LINKED_CODE } from "../../game/code.js";
import { addDays, DAY, weekday } from "../../game/streak.js";
import { capital, clockTime, counted, nameDay, nameSize } from "../../game/words.js";
import { GUEST, me, now, space, today } from "../../store/account.js";
import { asApiError, get } from "../../store/api.js";
import { dailyRecord } from "../../store/progress.js";
import { syncNow } from "../../store/sync.js";
import { dayState } from "../calendar.js";
import { share } from "../sharing.js";

/** @param {Sitting} sitting @param {Context} context */
export async function openWinSheet(sitting, context) {
  await sitting.written;
  const record = await dailyRecord();
  const { board, position } = sitting.game;
  if (!position.solved) return;
  const elapsed = sitting.stopwatch.read();
  const isDaily = context.mode === "daily";
  const streak = record.streak.current;
  byId("win-time").textContent = clockTime(elapsed);
  byId("win-hints").textContent = String(position.hints);
  byId("win-hints-label").textContent = position.hints === 1 ? "hint" : "hints";
  byId("win-streak").textContent = String(streak);
  byId("win-week").replaceChildren(...(isDaily ? week(record) : []));
  const solve = record.days.get(context.date ?? "")?.solve;
  byId("win-note").textContent = isDaily ? dailyNote(solve) : "";
  byId("report").hidden = space === GUEST || !["daily", "catalog", "library"].includes(context.mode);

  const grade = context.difficulty ? ` ${capital(context.difficulty)}` : "";
  const lines = [
    `${document.body.dataset.site} ${context.title} · ${nameSize(board)}${grade}`,
    [clockTime(elapsed), position.hints ? counted(position.hints, "hint") : "no hints"]
      .concat(solve?.onTime && streak ? `${streak}-day streak` : [])
      .join(" · "),
    context.code.length > LONGEST_LINKED_CODE ? location.origin : location.origin + context.link,
  ];
  byId("share").onclick = () => share(lines.join("\n"), byId("share"));

  const sheet = byId("win", HTMLDialogElement);
  byId("win-times").replaceChildren();
  if (!sheet.open) sheet.showModal();
  keepBoardInView(sheet);
  if (isDaily) showTimes(context.date ?? "", elapsed);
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

/** @param {string} day @param {number} elapsed */
async function showTimes(day, elapsed) {
  await syncNow();
  /** @type {{bars: {from: number, to: number | null, count: number}[]}} */
  const { bars } = await get(`daily/${day}/times/`).catch((error) => asApiError(error) && { bars: [] });
  if (!bars.length) return;
  const seconds = elapsed / 1000;
  const total = bars.reduce((sum, bar) => sum + bar.count, 0);
  const tallest = Math.max(...bars.map((bar) => bar.count));
  const slower = bars.reduce((sum, { from, to, count }) => {
    return sum + count * Math.max(0, Math.min(1, ((to ?? 2 * from) - seconds) / ((to ?? 2 * from) - from)));
  }, 0);
  const columns = bars.map(({ from, to, count }) =>
    make("span", {
      class: seconds >= from && seconds < (to ?? Infinity) ? "yours" : "",
      style: `--share:${count / tallest}`,
    }),
  );
  byId("win-times").replaceChildren(
    make("div", { class: "histogram", "aria-hidden": "true" }, ...columns),
    make("p", {}, `Faster than about ${Math.round((100 * slower) / total)}% of ${counted(total, "player")}`),
  );
}
