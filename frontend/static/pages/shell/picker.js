// The ways to another language. The work is in language.js, which most visits never need.

import { late } from "../../late.js";
import { recall } from "../../store/local.js";
import { t } from "../../words.js";
import { showNotice } from "./notices.js";

export function wirePicker() {
  const { languages = "", prefix = "/en", chosen } = document.documentElement.dataset;
  const own = prefix.slice(1);
  const select = document.querySelector("select[name=language]");
  /** @param {string} language */
  const choose = async (language) => {
    const refusal = await late(import("./language.js")).then(
      ({ chooseLanguage }) => chooseLanguage(language),
      () => t("The server cannot be reached."),
    );
    if (!refusal) return;
    select?.closest("dialog")?.close();
    showNotice("language", refusal);
    if (select instanceof HTMLSelectElement) select.value = own;
  };
  if (select instanceof HTMLSelectElement) select.onchange = () => choose(select.value);
  document.addEventListener("click", (event) => {
    const link = event.target;
    if (!(link instanceof HTMLAnchorElement && link.hreflang)) return;
    event.preventDefault();
    choose(link.hreflang);
  });
  const wanted = navigator.languages
    .map((tag) => tag.split("-")[0])
    .find((code) => languages.split(" ").includes(code));
  if (!wanted || wanted === own || chosen || recall("no-language-offer", false)) return;
  late(import("./language.js")).then(
    ({ offerLanguage }) => offerLanguage(wanted),
    () => {}, // The next page offers it.
  );
}
