// The field for pupils' names, which can be typed, pasted or taken from a spreadsheet. Its markup is classes/names.html.

import { asApiError, post } from "../api.js";
import { byId } from "../dom.js";
import { base64Of } from "../pages/parts/files.js";
import { t, tn } from "../words.js";

const MOST_BYTES = 1_000_000;

/** Returns a function that reads the names. */
export function offerNames() {
  const [field, chooser] = [byId("names", HTMLTextAreaElement), byId("names-file", HTMLInputElement)];
  const [note, error] = [byId("names-note"), field.form?.querySelector(".error")];
  /** @param {string} problem */
  const refuse = (problem) => error?.replaceChildren(problem);
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    if (!file) return;
    refuse(file.size > MOST_BYTES ? t("This spreadsheet is too large. Copy the names, and paste them here.") : "");
    try {
      if (file.size > MOST_BYTES) return;
      const { names } = await post("classes/names/", { file: await base64Of(file) });
      field.value = [field.value.trim(), ...names].filter(Boolean).join("\n");
      note.textContent = tn("{count} name was read. Check it.", "{count} names were read. Check them.", names.length);
    } catch (failure) {
      refuse(failure instanceof DOMException ? t("That file could not be opened.") : asApiError(failure).message);
    } finally {
      chooser.value = "";
    }
  });
  field.form?.addEventListener("reset", () => note.replaceChildren());
  return async () => (await post("classes/names/", { text: field.value })).names;
}
