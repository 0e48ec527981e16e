// Choosing a language, and offering the browser's own. theme.js then leads each page to its twin in the chosen one.

import { asApiError, post } from "../../api.js";
import { dropCookie } from "../../cookies.js";
import { make } from "../../dom.js";
import { unprefixed } from "../../routes.js";
import { isGuest, isPupil } from "../../store/account.js";
import { remember } from "../../store/local.js";
import { showNotice } from "./notices.js";

/** Each is for someone who may not read the page's language, so it is in its own. @type {Record<string, string>} */
const OFFERS = { en: "Play in English", ja: "日本語で遊ぶ", es: "Jugar en español", de: "Auf Deutsch spielen" };

/** If the account could not be told, nothing changes and the reason is returned. @param {string} language */
export async function chooseLanguage(language) {
  try {
    if (!isGuest() && !isPupil()) await post("me/language/", { language });
  } catch (error) {
    const { code, message } = asApiError(error);
    if (code !== "signed_out") return message;
    dropCookie("tatami_language"); // The sign-in has ended, so the choice is this device's alone.
  }
  remember("language", language);
  const [twin, here] = [twinIn(language), location.href];
  if (twin !== here) location.replace(twin);
  return null;
}

/** @param {string} language */
export function offerLanguage(language) {
  const link = make("a", { href: twinIn(language), hreflang: language, lang: language, translate: "no" });
  link.append(OFFERS[language]);
  showNotice("language", "", link);
  document
    .querySelector("#notice-language .icon")
    ?.addEventListener("click", () => remember("no-language-offer", true));
}

/** @param {string} language */
function twinIn(language) {
  const { origin, pathname, search, hash } = location;
  return origin + (language === "en" ? "" : `/${language}`) + unprefixed(pathname) + search + hash;
}
