// The question before anything is changed. Its markup is parts/ask.html.

import { byId, make } from "../../dom.js";
import { t } from "../../words.js";
import { onSend } from "./api-forms.js";
import { withNames } from "./people.js";

/**
 * @typedef {{title: string, cost?: string, text?: string, choices?: string[][], yes: string, isGrave?: boolean}} Question
 *   With `text` it has a field, and with `choices` a list of values and their names.
 */

/** @param {Question} question @param {() => unknown} then @param {(text: string) => Promise<unknown>} act */
export function ask({ title, cost = "", text, choices, yes, isGrave }, then, act) {
  const [dialog, field] = [byId("ask-dialog", HTMLDialogElement), byId("ask-text", HTMLInputElement)];
  for (const open of document.querySelectorAll("dialog")) open.close();
  byId("ask-title").replaceChildren(withNames(title));
  byId("ask-cost").textContent = cost;
  byId("ask-error").textContent = "";
  Object.assign(field, { value: text ?? "", required: true, hidden: text === undefined, disabled: text === undefined });
  const list = Object.assign(byId("ask-choice", HTMLSelectElement), { hidden: !choices, disabled: !choices });
  list.replaceChildren(
    ...[["", t("Choose a row")], ...(choices ?? [])].map(([value, label]) =>
      make("option", { value, translate: value && "no" }, label),
    ),
  );
  Object.assign(byId("ask-yes"), { textContent: yes, className: isGrave ? "danger" : "primary" });
  byId("ask-cancel").onclick = () => dialog.close();
  onSend(byId("ask", HTMLFormElement), async () => {
    await act(choices ? list.value : field.value);
    await then();
    dialog.close();
  });
  dialog.showModal();
  field.select();
}
