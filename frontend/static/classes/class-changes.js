// What a teacher can change in a class. Each is said to be done only once the server has.

/** @import {Schemas} from "../api.js" */
import { asApiError, post } from "../api.js";
import { button, byId, make, onPress } from "../dom.js";
import { onSend } from "../pages/parts/api-forms.js";
import { ask } from "../pages/parts/asking.js";
import { openInvite } from "../pages/parts/invite.js";
import { named, nameTag } from "../pages/parts/people.js";
import { redraw } from "../pages/parts/redraw.js";
import { removeNotice, showNotice } from "../pages/shell/notices.js";
import { route } from "../routes.js";
import { t, tn } from "../words.js";
import { offerNames } from "./names-field.js";
import { cardsPath } from "./paths.js";

/** @typedef {Schemas["Pupil"]} Pupil */

export class ClassChanges {
  /** @type {Schemas["Class"] | undefined} */
  #class;

  /** @param {string} id @param {() => Promise<unknown>} reload */
  constructor(id, reload) {
    this.id = id;
    this.parts = { class_id: id };
    this.reload = reload;
    this.#offerAdding();
    this.#offerSettings();
  }

  /** @param {Schemas["Class"]} found */
  follow(found) {
    this.#class = found;
    const { teachers, shows_table } = found;
    const isOwner = teachers.some(({ you, is_owner }) => you && is_owner);
    byId("shows-table", HTMLInputElement).checked = shows_table;
    byId("delete-class").hidden = !isOwner;
    redraw(byId("teachers"), teachers, () =>
      teachers.map((teacher) => {
        const canGo = teachers.length > 1 && (teacher.you || isOwner);
        const remove = button(teacher.you ? t("Leave") : t("Remove"), () => this.#removeTeacher(teacher));
        return make("li", {}, make("div", {}, nameTag(teacher.email)), ...(canGo ? [remove] : []));
      }),
    );
  }

  /** @param {Pupil} pupil */
  openPupil(pupil) {
    const [parts, name] = [{ ...this.parts, pupil_id: pupil.id }, named(pupil.name)];
    /** @param {string} name */
    const rename = (name) => post("classes/{class_id}/pupils/{pupil_id}/rename/", { name }, { parts });
    byId("pupil-title").replaceChildren(nameTag(pupil.name));
    byId("pupil-code").textContent = pupil.card;
    byId("print-card", HTMLAnchorElement).href = cardsPath(this.id, [pupil]);
    byId("rename-pupil").onclick = () =>
      ask({ title: t("First name"), text: pupil.name, yes: t("Save") }, this.reload, async (typed) => {
        await rename(typed);
        this.#sayDone(t("The name is changed."), () => rename(pupil.name));
      });
    byId("replace-card").onclick = () => {
      const cost = t("The old card stops working, and is signed out everywhere. Their work is kept.");
      ask({ title: t("Give {name} a new card?", { name }), cost, yes: t("Replace it") }, this.reload, async () => {
        await post("classes/{class_id}/pupils/{pupil_id}/card/", { replaces: pupil.card }, { parts });
        location.assign(cardsPath(this.id, [pupil]));
      });
    };
    byId("remove-pupil").onclick = () => {
      const cost = t("Their card stops working. You can bring them back for 30 days, and then their work is deleted.");
      ask({ title: t("Remove {name}?", { name }), cost, yes: t("Remove"), isGrave: true }, this.reload, async () => {
        await this.#remove(pupil);
        this.#sayDone(t("The pupil is removed."), () => this.#restore(pupil));
      });
    };
    byId("pupil-dialog", HTMLDialogElement).showModal();
  }

  /** @param {Pupil} pupil */
  restore(pupil) {
    return this.#attempt(() => this.#restore(pupil));
  }

  /** @param {Pupil} pupil */
  #restore({ id }) {
    return post("classes/{class_id}/pupils/{pupil_id}/restore/", {}, { parts: { ...this.parts, pupil_id: id } });
  }

  /** @param {Pupil} pupil */
  #remove({ id }) {
    return post("classes/{class_id}/pupils/{pupil_id}/remove/", {}, { parts: { ...this.parts, pupil_id: id } });
  }

  #offerAdding() {
    const [dialog, form] = [byId("add-dialog", HTMLDialogElement), byId("add-form", HTMLFormElement)];
    const readNames = offerNames();
    /** @type {string[]} */
    let before = [];
    onPress(byId("add-pupils"), () => {
      before = this.#class?.pupils.map(({ id }) => id) ?? [];
      dialog.showModal();
    });
    onPress(byId("add-cancel"), () => dialog.close());
    onSend(form, async () => {
      const added = await this.#add(await readNames(), before);
      form.reset();
      dialog.close();
      const undo = () => Promise.all(added.map((pupil) => this.#remove(pupil)));
      const print = make("a", { href: cardsPath(this.id, added) }, t("Print cards"));
      this.#sayDone(tn("{count} pupil is added.", "{count} pupils are added.", added.length), undo, print);
    });
  }

  /** An answer may be lost, so the list says whether they were added. @param {string[]} names @param {string[]} before */
  async #add(names, before) {
    try {
      const { pupils } = await post("classes/{class_id}/pupils/", { pupils: names }, { parts: this.parts });
      await this.reload();
      return pupils.filter(({ id }) => !before.includes(id)).slice(-names.length);
    } catch (error) {
      await this.reload();
      const added = this.#class?.pupils.filter(({ id, name }) => !before.includes(id) && names.includes(name));
      if (added?.length !== names.length) throw error;
      return added;
    }
  }

  #offerSettings() {
    const { parts, reload } = this;
    const dialog = byId("manage-dialog", HTMLDialogElement);
    /** @param {Partial<Schemas["Class"]>} change */
    const send = (change) => post("classes/{class_id}/change/", change, { parts });
    const table = byId("shows-table", HTMLInputElement);
    onPress(byId("manage"), () => dialog.showModal());
    table.addEventListener("change", async () => {
      const wanted = table.checked;
      if (await this.#attempt(() => send({ shows_table: wanted }))) return;
      table.checked = !wanted;
      dialog.close();
    });
    onPress(byId("rename-class"), () =>
      ask({ title: t("The class’s name"), text: this.#class?.name, yes: t("Save") }, reload, (name) => send({ name })),
    );
    onPress(byId("add-teacher"), async () => {
      dialog.close();
      // A fresh link each time, so that one which went astray has ended.
      const renew = async () => {
        const { invite } = await post("classes/{class_id}/invite/", {}, { parts });
        openInvite(`${route("classes")}#${invite}`, t("Teach this class with me."));
      };
      await this.#attempt(renew);
    });
    onPress(byId("delete-class"), () => {
      const title = t("Delete {group}?", { group: named(this.#class?.name ?? "") });
      const cost = t("Its pupils, their cards and all their work are deleted for good.");
      ask({ title, cost, yes: t("Delete it"), isGrave: true }, toClasses, () =>
        post("classes/{class_id}/delete/", {}, { parts }),
      );
    });
  }

  /** @param {Schemas["Teacher"]} teacher */
  #removeTeacher({ id, email, you }) {
    const title = you ? t("Leave this class?") : t("Remove {name}?", { name: named(email) });
    const cost = t("The class and its pupils stay with the other teachers.");
    ask({ title, cost, yes: you ? t("Leave") : t("Remove"), isGrave: true }, you ? toClasses : this.reload, () =>
      post("classes/{class_id}/teachers/{teacher_id}/remove/", {}, { parts: { ...this.parts, teacher_id: id } }),
    );
  }

  /** @param {string} text @param {() => Promise<unknown>} undo @param {HTMLElement[]} more */
  #sayDone(text, undo, ...more) {
    showNotice(
      "class",
      text,
      ...more,
      button(t("Undo"), () => this.#attempt(undo), { class: "link" }),
    );
  }

  /** Resolves with whether it was done. @param {() => Promise<unknown>} act */
  async #attempt(act) {
    removeNotice("class");
    try {
      await act();
      return true;
    } catch (error) {
      showNotice("class", asApiError(error).message);
      return false;
    } finally {
      await this.reload();
    }
  }
}

function toClasses() {
  location.replace(route("classes"));
}
