// Joining a race by its typed code. The server forgives case, spaces and dashes, and a pasted link works too.

import { get } from "../api.js";
import { byId } from "../dom.js";
import { onSend, Unready } from "../pages/parts/api-forms.js";
import { route } from "../routes.js";
import { t } from "../words.js";
import { needingConnection } from "./field-words.js";
import { rememberRace } from "./last-race.js";

export function joinByCode() {
  const form = byId("race-code", HTMLFormElement);
  onSend(form, async () => {
    const typed = codeIn(form.code.value);
    if (!typed) throw new Unready(t("Type the code that your host shows."), form.code);
    const { code } = await needingConnection(get("races/{code}/", { parts: { code: typed } }));
    rememberRace(code);
    location.assign(route("race", { code }));
  });
}

/** @param {string} text */
function codeIn(text) {
  const plain = text.normalize("NFKC");
  const [, linked] = plain.match(/\/r\/([^/?#\n]*)/i) ?? [];
  return (linked ?? plain).replace(/[^\p{L}\p{N}]/gu, "");
}
