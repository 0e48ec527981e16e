// Buttons and lines on a page that is drawn again every second.

import { asApiError, post } from "../api.js";
import { byId, enable, onPress, partsOf } from "../dom.js";
import { onSend } from "../pages/parts/api-forms.js";
import { setText } from "../pages/parts/redraw.js";
import { removeNotice, showNotice } from "../pages/shell/notices.js";
import { formatTime, t } from "../words.js";

const NEARLY_OUT = 10_000;

/** True as the time first runs low. @param {Element} timer @param {number} left */
export function showTimeLeft(timer, left) {
  const wasLow = timer.classList.contains("nearly-out");
  setText(timer, formatTime(left + 999));
  return timer.classList.toggle("nearly-out", left < NEARLY_OUT) && !wasLow && left > 0;
}

/** A button that calls the API, once at a time, and says why if that fails. @param {Element} button @param {() => Promise<unknown>} send */
export function onAsk(button, send) {
  onPress(button, async () => {
    enable(button, false);
    removeNotice("race");
    try {
      await send();
    } catch (error) {
      showNotice("race", asApiError(error).message);
    } finally {
      enable(button, true);
    }
  });
}

/** @param {import("./poll.js").RacePoll} poll */
export function askToEnd(poll) {
  const words = { title: t("End the race now?"), cost: t("The boards solved so far count."), verb: t("End it") };
  askFirst(words, async () => poll.accept(await post("races/{code}/end/", {}, { parts: { code: poll.code } })));
}

/** Ask before something that cannot be undone. @param {{title: Node | string, cost: string, verb: string}} words @param {() => Promise<unknown>} send */
export function askFirst({ title, cost, verb }, send) {
  const dialog = byId("asking", HTMLDialogElement);
  const parts = partsOf(dialog);
  parts.title.replaceChildren(title);
  parts.cost.textContent = cost;
  parts.verb.textContent = verb;
  parts.error.textContent = "";
  parts.cancel.onclick = () => dialog.close();
  onSend(byId("asking-form", HTMLFormElement), () => send().then(() => dialog.close()));
  dialog.showModal();
}
