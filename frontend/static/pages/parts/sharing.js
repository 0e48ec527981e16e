// Getting text out of the page: to another app, the clipboard or a file.

import { make } from "../../dom.js";
import { t } from "../../words.js";

export function hasShareSheet() {
  return Boolean(navigator.share) && matchMedia("(pointer: coarse)").matches;
}

/** Use the phone's share sheet where there is one, and else copy. @param {string} text @param {HTMLElement} trigger */
export async function share(text, trigger) {
  if (hasShareSheet()) {
    try {
      return await navigator.share({ text });
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
    }
  }
  await copy(text, trigger);
}

/** Copy, and say so on the button. @param {string} text @param {HTMLElement} trigger */
export async function copy(text, trigger) {
  trigger.dataset.label ??= trigger.textContent ?? "";
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Plain HTTP has no clipboard API. If the old command fails too, the text stays to be copied by hand.
    trigger.parentElement?.querySelector(".to-copy")?.remove();
    const field = make("textarea", { class: "to-copy", readonly: true, "aria-label": t("Text to copy") }, text);
    trigger.parentElement?.append(field);
    field.select();
    if (!document.execCommand("copy")) return false;
    field.remove();
    trigger.focus();
  }
  trigger.textContent = t("Copied");
  setTimeout(() => trigger.replaceChildren(trigger.dataset.label ?? ""), 2000);
  return true;
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
