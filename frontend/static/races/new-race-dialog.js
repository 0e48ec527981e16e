// The dialog that opens a race. Its markup is play/parts/new_race.html.

import { asApiError, post } from "../api.js";
import { byId, partsOf } from "../dom.js";
import { traitsOf } from "../game/games.js";
import { lastNickname, rememberNickname } from "../groups/memory.js";
import { newId } from "../ids.js";
import { onSend, Unready } from "../pages/parts/api-forms.js";
import { readNumbers } from "../pages/parts/board-numbers.js";
import { route } from "../routes.js";
import { needingConnection } from "./field-words.js";
import { rememberRace } from "./last-race.js";
import { nameRace } from "./words.js";

/** @typedef {{id: string, nickname: string, onBeaten: () => unknown}} Group `onBeaten`: another member opened one first. */

/** @param {Group} [group] Whose members will see the race. */
export function offerRace(group) {
  const [dialog, form] = [byId("race-dialog", HTMLDialogElement), byId("new-race", HTMLFormElement)];
  const parts = partsOf(form);
  /** The same choices carry the same key, so a second tap or a lost answer makes no second race. */
  let sent = { choices: "", key: "" };
  onSend(form, async () => {
    const choices = { ...read(form), group: group?.id };
    if (JSON.stringify(choices) !== sent.choices) sent = { choices: JSON.stringify(choices), key: newId() };
    try {
      const { code } = await needingConnection(post("races/", { ...choices, key: sent.key }, { seconds: 60 }));
      if (choices.nickname) rememberNickname(choices.nickname);
      rememberRace(code);
      if (dialog.open) location.assign(route("race", { code }));
    } catch (error) {
      if (!group || asApiError(error).code !== "race_open") throw error;
      dialog.close();
      group.onBeaten();
    }
  });
  form.nickname.value ||= group?.nickname ?? lastNickname();
  form.oninput = () => draw(form);
  parts.cancel.onclick = () => dialog.close();
  window.addEventListener("pagehide", () => dialog.close(), { once: true });
  draw(form);
  dialog.showModal();
  if (!form.nickname.value) form.nickname.focus();
}

/** @param {HTMLFormElement} form */
function typedNumbers(form) {
  return readNumbers(form.numbers.value, form.boards.options.length);
}

/** @param {HTMLFormElement} form */
function read(form) {
  const { role, nickname, game, minutes, source, boards, difficulty } = Object.fromEntries(new FormData(form));
  const always = { nickname: role === "play" ? String(nickname) : null, game, minutes: Number(minutes) || undefined };
  if (source === "fresh") return { ...always, boards: Number(boards), difficulty };
  const { numbers, problem } = typedNumbers(form);
  if (!problem) return { ...always, numbers };
  partsOf(form).choices.setAttribute("open", "");
  throw new Unready(problem, form.numbers);
}

/** @param {HTMLFormElement} form */
function draw(form) {
  const { role, game, minutes, source, boards, difficulty } = Object.fromEntries(new FormData(form));
  const { naming, watching, summary, error, "numbers-label": numbersLabel } = partsOf(form);
  const [plays, isFresh] = [role === "play", source === "fresh"];
  naming.hidden = form.nickname.disabled = !plays;
  watching.hidden = plays;
  error.textContent = "";
  for (const label of form.querySelectorAll("label"))
    if (label.dataset.source) label.hidden = label.dataset.source !== source;
  numbersLabel.textContent = traitsOf(String(game)).numbersLabel();
  summary.textContent = nameRace({
    game: String(game),
    board_count: isFresh ? Number(boards) : typedNumbers(form).numbers.length,
    difficulty: isFresh ? String(difficulty) : null,
    minutes: Number(minutes),
  });
}
