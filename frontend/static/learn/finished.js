// Which lessons a player has finished.

import { make } from "../dom.js";
import { recallOwn, rememberOwn } from "../store/personal.js";
import { t } from "../words.js";

/** @param {string} [finished] The address of a page whose last board has just been solved. */
export function markLessons(finished) {
  const links = [...document.querySelectorAll(".lessons a")].filter((link) => link instanceof HTMLAnchorElement);
  const slugOf = (/** @type {string} */ path) => path.split("/").at(-2) ?? "";
  const done = new Set(recallOwn("lessons", /** @type {string[]} */ ([])));
  if (finished && links.some((link) => link.pathname === finished))
    rememberOwn("lessons", [...done.add(slugOf(finished))]);
  for (const link of links)
    if (done.has(slugOf(link.pathname)) && !link.parentElement?.querySelector(".finished-lesson"))
      link.after(" ", make("span", { class: "finished-lesson" }, t("✓ Finished")));
}
