// The fields for the draft's title and setter.

import { byId } from "../dom.js";
import { creditOf } from "../game/credit.js";
import { currentDraft, draftHistory, onDraft } from "./open-draft.js";

export function offerCreditFields() {
  for (const name of /** @type {const} */ (["title", "setter"])) {
    const field = byId(`draft-${name}`, HTMLInputElement);
    const typed = () => creditOf({ [name]: field.value })[name];
    const kept = () => creditOf(currentDraft())[name];
    // A space at the end is not kept, but must stay in the field for the next word.
    const show = () => {
      if (typed() !== kept()) field.value = kept();
    };
    field.addEventListener("input", () => {
      if (typed() !== kept()) draftHistory.change({ ...currentDraft(), [name]: typed() }, name);
    });
    onDraft("change", show);
    show();
  }
}
