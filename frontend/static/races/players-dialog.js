// What a race's opener can do at any time: lock it, change a nickname, remove a player and let them back.

/** @import {Schemas} from "../api.js" */
/** @import {RacePoll} from "./poll.js" */
/** @import {OwnSeat} from "./seat.js" */
import { asApiError, post } from "../api.js";
import { button, byId, make, onPress, partsOf } from "../dom.js";
import { onSend } from "../pages/parts/api-forms.js";
import { avatar, named, nameTag, withNames } from "../pages/parts/people.js";
import { redraw } from "../pages/parts/redraw.js";
import { removeNotice, showNotice } from "../pages/shell/notices.js";
import { t } from "../words.js";
import { askFirst, askToEnd } from "./controls.js";

/** @typedef {Schemas["NamedSeat"]} Player */

export class Moderating {
  dialog = byId("players", HTMLDialogElement);
  parts = partsOf(this.dialog);
  lock = byId("lock", HTMLInputElement);
  #isLocking = false;

  /** @param {RacePoll} poll @param {OwnSeat} own */
  constructor(poll, own) {
    this.poll = poll;
    this.own = own;
    for (const opener of document.querySelectorAll(".open-players"))
      onPress(opener, () => {
        this.parts.error.textContent = "";
        this.dialog.showModal();
        own.refresh();
      });
    this.lock.addEventListener("change", async () => {
      this.#isLocking = true;
      await this.#try(post("races/{code}/lock/", { locked: this.lock.checked }, { parts: own.parts }));
      this.#isLocking = false;
      this.draw();
    });
    onPress(this.parts.end, () => askToEnd(poll));
  }

  draw() {
    const { race, state } = this.poll;
    const { seat } = this.own;
    for (const opener of document.querySelectorAll(".open-players"))
      opener.toggleAttribute("hidden", !this.own.isOpener);
    if (!race || !seat) return;
    if (!this.#isLocking) this.lock.checked = race.locked;
    this.parts.locking.hidden = state === "over";
    this.parts.end.hidden = state !== "running";
    const others = race.players.flatMap(({ id, nickname }) => (id !== seat.id && nickname ? { id, nickname } : []));
    others.sort((a, b) => a.id - b.id); // In the order of rank, rows would move under a finger.
    const removed = seat.removed_players.filter(({ id }) => !others.some((other) => other.id === id));
    this.parts.nobody.hidden = others.length + removed.length > 0;
    redraw(this.parts.list, [others, removed], () => [
      ...others.map((player) =>
        row(
          player,
          "",
          action(t("Rename"), player, () => this.#rename(player)),
          this.removeButton(player),
        ),
      ),
      ...removed.map((player) =>
        row(
          player,
          t("Removed"),
          action(t("Let back in"), player, () => this.#restore(player)),
        ),
      ),
    ]);
  }

  /** @param {Player} player */
  removeButton(player) {
    const name = { nickname: named(player.nickname) };
    const isOver = () => this.poll.state === "over";
    const words = () => ({
      title: withNames(t("Remove {nickname}?", name)),
      cost: isOver()
        ? t("Their place stays, with no name, and they cannot join a rematch.")
        : t("They cannot join again unless you let them. To keep out a new nickname too, lock the race under Players."),
      verb: t("Remove"),
    });
    const remove = async () => {
      this.poll.accept(await post("races/{code}/players/{seat_id}/remove/", {}, this.#of(player)));
      this.own.refresh();
      byId("asking", HTMLDialogElement).close();
      if (this.dialog.open) return this.parts.title.focus();
      showNotice(
        "removed",
        t("They have been removed."),
        button(t("Undo"), () => this.#restore(player), { class: "link" }),
      );
      partsOf(byId("lobby")).count.focus();
    };
    const control = button("", () => askFirst(words(), remove), { class: "icon" });
    const label = withNames(t("Remove {nickname}", name));
    label.className = "unseen";
    control.append(make("span", { "aria-hidden": "true" }, "×"), label);
    return control;
  }

  /** @param {Player} player */
  #restore(player) {
    removeNotice("removed");
    return this.#try(post("races/{code}/players/{seat_id}/restore/", {}, this.#of(player)));
  }

  /** @param {Player} player */
  #rename(player) {
    const [dialog, form] = [byId("renaming", HTMLDialogElement), byId("renaming-form", HTMLFormElement)];
    const { error, hide } = partsOf(dialog);
    const field = byId("new-nickname", HTMLInputElement);
    let isHiding = false;
    [field.value, error.textContent] = [player.nickname, ""];
    hide.onclick = () => {
      isHiding = true;
      form.requestSubmit();
      isHiding = false;
    };
    onSend(form, async () => {
      const body = { nickname: isHiding ? null : field.value };
      this.poll.accept(await post("races/{code}/players/{seat_id}/nickname/", body, this.#of(player)));
      dialog.close();
      this.parts.title.focus();
    });
    dialog.showModal();
    field.select();
  }

  /** @param {Promise<Schemas["Race"]>} request */
  async #try(request) {
    this.parts.error.textContent = "";
    try {
      this.poll.accept(await request);
      this.own.refresh();
    } catch (error) {
      if (this.dialog.open) this.parts.error.textContent = asApiError(error).message;
      else showNotice("race", asApiError(error).message);
    }
  }

  /** @param {Player} player */
  #of({ id }) {
    return { parts: { code: this.poll.code, seat_id: id } };
  }
}

/** @param {Player} player @param {string} note @param {HTMLElement[]} actions */
function row({ nickname }, note, ...actions) {
  const who = make("span", { class: "who" }, nameTag(nickname), make("small", {}, note));
  return make("li", {}, avatar({ nickname }), who, ...actions);
}

/** @param {string} verb @param {Player} player @param {() => unknown} act */
function action(verb, { nickname }, act) {
  const control = button(verb, act, { class: "link" });
  control.append(make("span", { class: "unseen" }, " ", nameTag(nickname)));
  return control;
}
