// The title and setter in a board's link. The page is the same for everyone, so only this script reads them.

/** @import {Game} from "../../game/game.js" */
/** @import {Context} from "./board.js" */
import { make } from "../../dom.js";
import { readCredit, writeCredit } from "../../game/credit.js";
import { rememberCredit } from "../../store/credits.js";
import { t } from "../../words.js";
import { nameSetter, nameTitle } from "../parts/credit.js";

/** Show the credit, and give the context that passes it on. @param {HTMLElement} root @param {Context} context @returns {Context} */
export function withCredit(root, context) {
  const credit = readCredit(location.search);
  const query = writeCredit(credit);
  if (!query) return context;
  const [title, setter, origin] = [nameTitle(credit), nameSetter(credit), t("A player’s board")];
  const heading = /** @type {HTMLElement} */ (root.querySelector(".heading h1"));
  if (title) {
    heading.textContent = title;
    heading.classList.toggle("long", title.length > 18);
    document.title = [title, origin, document.body.dataset.site].join(" · ");
  }
  heading.after(make("p", { class: "subtitle" }, [origin, setter].filter(Boolean).join(" · ")));
  root.classList.add("credited");
  return { ...context, link: context.link + query, credit: { title, setter, origin, query } };
}

/** The board's card under In progress shows the credit that it was played with. @param {string} code @param {Game} game */
export function keepCredit(code, game) {
  const credit = readCredit(location.search);
  if (writeCredit(credit)) game.addEventListener("move", () => rememberCredit(code, credit), { once: true });
}
