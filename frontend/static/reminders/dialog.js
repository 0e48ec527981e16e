// Remind me: its row in the settings, and the dialog in which a time is chosen.

/** @import {Schemas} from "../api.js" */
import { asApiError, get, orNull } from "../api.js";
import { button, byId, make } from "../dom.js";
import { onSend } from "../pages/parts/api-forms.js";
import { showBriefNotice } from "../pages/shell/notices.js";
import { route } from "../routes.js";
import { findPlayer } from "../store/account.js";
import { leadingRecord } from "../store/progress.js";
import { loadStyles } from "../styles.js";
import { formatClock, t } from "../words.js";
import { subscribe, unsubscribe, whyNoPush } from "./subscription.js";

/** @type {Schemas["Reminder"] | null} */
let own = null;

export async function showReminderSetting() {
  byId("remind").onclick = async () => openReminders(own?.game ?? (await leadingRecord()).game);
  if (!(await findPlayer())) return show(null);
  const reply = await orNull(get("reminders/"));
  if (reply) show(reply);
}

/** @param {string} game */
export async function openReminders(game) {
  await loadStyles("reminders/reminders.css");
  document.getElementById("reminder-dialog")?.remove();
  const time = make("input", { type: "time", required: true, value: own?.time ?? "08:00" });
  const [note, error] = [make("p", { class: "soft" }), make("p", { class: "error", role: "alert" })];
  const yes = make("button", { class: "primary" }, t("Remind me"));
  const event = make("a", { class: "button", download: true }, t("Add to my calendar"));
  const off = button(
    t("Turn it off"),
    () => unsubscribe().then(done, (failure) => error.replaceChildren(asApiError(failure).message)),
    { hidden: !own?.time },
  );
  const title = make("h2", { id: "reminder-title", tabindex: -1, autofocus: true }, t("A daily reminder"));
  const form = make("form", {}, title, note, make("label", {}, t("Each day at"), time), error, yes, event, off);
  const close = button("×", () => dialog.close(), { class: "icon close", "aria-label": t("Close") });
  const dialog = make("dialog", { id: "reminder-dialog", "aria-labelledby": title.id }, make("div", {}, form, close));

  const draw = () => {
    const usual =
      own?.time && !own.is_here
        ? t("It comes to another of your devices. This moves it here.")
        : t("One notification a day at most, and none once you have solved it.");
    note.textContent = whyNoPush() ? [whyNoPush(), t("A calendar event works instead.")].join(" ") : usual;
    yes.hidden = Boolean(whyNoPush());
    event.hidden = !yes.hidden && !error.textContent;
    event.classList.toggle("primary", yes.hidden);
    event.href = `${route("reminder_event")}?${new URLSearchParams({ time: time.value, game })}`;
  };
  /** @param {Schemas["Reminder"]} reminder */
  function done(reminder) {
    show(reminder);
    dialog.close();
    const at = reminder.time && { time: nameTime(reminder.time) };
    showBriefNotice("reminder", at ? t("You will be reminded at {time}.", at) : t("Your reminder is off."));
  }
  time.addEventListener("input", draw);
  onSend(form, async () => {
    if (yes.hidden) return event.click();
    try {
      const reminder = await subscribe(time.value, game);
      if (reminder) return done(reminder);
      error.textContent = t("This browser did not turn notifications on.");
    } catch (failure) {
      error.textContent = asApiError(failure).message;
    }
    draw();
  });
  draw();
  document.body.append(dialog);
  dialog.addEventListener("pointerdown", ({ target }) => target === dialog && dialog.close());
  dialog.showModal();
}

/** @param {Schemas["Reminder"] | null} reminder */
function show(reminder) {
  own = reminder;
  byId("remind").textContent = own?.time ? nameTime(own.time) : t("Choose a time");
}

/** @param {string} time Such as "08:00". */
function nameTime(time) {
  return formatClock(new Date(`2001-01-15T${time}`).getTime());
}
