// Draws each element that names a board's code, in the admin and in booklets.

import { picture } from "../../board/picture.js";
import { decode } from "../../game/code.js";
import { t } from "../../words.js";

export function drawPictures() {
  for (const holder of document.querySelectorAll("[data-code]")) {
    const patches = JSON.parse(holder.getAttribute("data-patches") || "[]");
    try {
      holder.replaceChildren(picture(decode(holder.getAttribute("data-code") ?? ""), patches));
    } catch {
      holder.replaceChildren(t("A damaged board"));
    }
  }
}
