// The dialog that sets homework, or changes its terms. Its markup is classes/assignment_form.html.

/** @import {Schemas} from "../api.js" */
import { post } from "../api.js";
import { draftOf, ownBoards } from "../create/own-boards.js";
import { followOwnBoards } from "../create/own-updates.js";
import { byId, make, partsOf } from "../dom.js";
import { traitsOf } from "../game/games.js";
import { nameSize } from "../game/names.js";
import { newId } from "../ids.js";
import { onSend, Unready } from "../pages/parts/api-forms.js";
import { readNumbers } from "../pages/parts/board-numbers.js";
import { nameTitle } from "../pages/parts/credit.js";
import { redraw } from "../pages/parts/redraw.js";
import { squareThumbnail } from "../pages/parts/thumbnail.js";
import { now } from "../store/account.js";
import { t, tn } from "../words.js";
import { assignmentPath } from "./paths.js";

const FRIDAY = 5;
const DAY = 86_400_000;
let followsOwnBoards = false;

/** @param {string} classId */
export function offerAssignment(classId) {
  const form = open(t("Set homework"), t("Set it"), false);
  const today = now() - new Date().getTimezoneOffset() * 60_000;
  const dayIn = (/** @type {number} */ days) => new Date(today + days * DAY).toISOString().slice(0, 10);
  form.due.min = dayIn(0);
  form.due.value ||= dayIn(((FRIDAY - new Date(today).getUTCDay() + 6) % 7) + 1);
  if (!followsOwnBoards) followOwnBoards(() => drawOwnBoards(partsOf(form).own));
  followsOwnBoards = true;
  /** The same choices carry the same key, so a second tap or a lost answer sets nothing twice. */
  let sent = { text: "", key: "" };
  onSend(form, async () => {
    const wish = { ...termsIn(form), ...boardsIn(form), zone: Intl.DateTimeFormat().resolvedOptions().timeZone };
    if (JSON.stringify(wish) !== sent.text) sent = { text: JSON.stringify(wish), key: newId() };
    const options = { parts: { class_id: classId }, seconds: 60 };
    const { id } = await post("classes/{class_id}/assignments/", { ...wish, key: sent.key }, options);
    byId("assignment-dialog", HTMLDialogElement).close();
    form.reset();
    location.assign(assignmentPath(classId, id));
  });
}

/** @param {Record<string, string>} parts @param {Schemas["Grid"]} assignment @param {() => Promise<unknown>} reload */
export function offerTerms(parts, { title, due, hints, timer }, reload) {
  const form = open(t("Change the homework"), t("Save"), true);
  [form.heading.value, form.due.value, form.due.min] = [title, due, ""];
  [form.hints.checked, form.timer.checked] = [hints, timer];
  byId("assignment-dialog").addEventListener("close", () => form.reset(), { once: true });
  /** @type {Record<string, unknown>} */
  const shown = termsIn(form);
  onSend(form, async () => {
    // A second teacher may have changed the rest meanwhile.
    const changes = Object.fromEntries(Object.entries(termsIn(form)).filter(([name, value]) => value !== shown[name]));
    await post("classes/{class_id}/assignments/{assignment_id}/change/", changes, { parts });
    await reload();
    byId("assignment-dialog", HTMLDialogElement).close();
  });
}

/** @param {string} title @param {string} action @param {boolean} keepsBoards */
function open(title, action, keepsBoards) {
  const [dialog, form] = [byId("assignment-dialog", HTMLDialogElement), byId("assignment", HTMLFormElement)];
  const parts = partsOf(form);
  [parts.title.textContent, parts.send.textContent, parts.boards.hidden] = [title, action, keepsBoards];
  parts.cancel.onclick = () => dialog.close();
  form.oninput = () => draw(form);
  draw(form);
  dialog.showModal();
  return form;
}

/** @param {HTMLFormElement} form */
function draw(form) {
  const parts = partsOf(form);
  for (const part of form.querySelectorAll("[data-source]"))
    part.toggleAttribute("hidden", !part.getAttribute("data-source")?.includes(form.source.value));
  parts["numbers-label"].textContent = traitsOf(form.game.value).numbersLabel();
  parts.error.textContent = "";
}

/** @param {HTMLFormElement} form */
function termsIn({ heading, due, hints, timer }) {
  return { title: heading.value, due: due.value, hints: hints.checked, timer: timer.checked };
}

/** @param {HTMLFormElement} form */
function boardsIn(form) {
  const [data, most] = [new FormData(form), form.count.options.length];
  const { source, game, size, difficulty, count, differs } = Object.fromEntries(data);
  if (source === "listed") {
    const { numbers, problem } = readNumbers(form.numbers.value, most);
    if (problem) throw new Unready(problem, form.numbers);
    return { game, numbers };
  }
  if (source === "own") {
    const codes = data.getAll("codes");
    if (!codes.length) throw new Unready(t("Tick at least one."), partsOf(form).own);
    if (codes.length > most)
      throw new Unready(tn("Give at most {count} board.", "Give at most {count} boards.", most), partsOf(form).own);
    return { codes };
  }
  const tables = data.getAll("tables").map(Number);
  return { game, fresh: { size: Number(size), difficulty, count: Number(count), tables, differs: Boolean(differs) } };
}

/** @param {HTMLElement} holder */
function drawOwnBoards(holder) {
  const boards = ownBoards()
    .filter(({ code }) => code)
    .reverse();
  byId("no-own").hidden = boards.length > 0;
  redraw(
    holder,
    boards.map(({ version }) => version),
    () =>
      boards.map((board) => {
        const words = [nameTitle(board) || t("Untitled"), nameSize(draftOf(board))].join(" · ");
        const box = make("input", { type: "checkbox", name: "codes", value: board.code });
        return make("label", {}, box, squareThumbnail(draftOf(board)), words);
      }),
  );
}
