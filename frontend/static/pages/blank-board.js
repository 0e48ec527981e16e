// A numbered board that was never opened here, with no network. The service worker adds the board's line from the lists
// to a blank page. This writes in what the server would have, and the board then plays as any other.

import { byId, readJson, setAttributes } from "../dom.js";
import { decode } from "../game/code.js";
import { nameDifficulty, nameSize } from "../game/names.js";
import { route } from "../routes.js";

const LONG_HEADING = 18;
/**
 * @type {{mode: string, game: string, name: string, measure: string, setters: Record<number, string>,
 *   titles: Record<number, {text: string, is_own: boolean}>}}
 */
const blank = readJson();

/** @param {import("./parts/listing.js").Listed} listed */
function fillPage({ number, code, difficulty, score }) {
  const [board, title] = [decode(code), blank.titles[number]];
  /** @type {Record<string, string | number>} */
  const facts = { number, score, size: nameSize(board), difficulty: nameDifficulty(difficulty) };
  const fill = (/** @type {string} */ text) => text.replace(/\{(\w+)\}/g, (_, key) => String(facts[key]));
  const name = fill(blank.name);
  const [heading, text] = [byId("table").querySelectorAll("h1")[0], title?.text ?? name];
  heading.textContent = text;
  setAttributes(heading, { class: text.length > LONG_HEADING && "long", translate: title?.is_own && "no" });
  byId("subtitle").textContent = title ? [name, facts.size, facts.difficulty].join(" · ") : fill(blank.measure);
  byId("table").style.cssText = `--cols:${board.width};--rows:${board.height}`;
  if (blank.setters[number]) showSetter(blank.setters[number]);
  const game = name.includes(blank.game) ? "" : blank.game;
  document.title = [title?.text, name, game, document.body.dataset.site].filter(Boolean).join(" · ");
  const link = route(`${blank.mode}_board`, { number });
  byId("page-data").textContent = JSON.stringify({
    code,
    mode: blank.mode,
    difficulty,
    link,
    name,
    title: title?.text,
  });
}

/** @param {string} setter */
function showSetter(setter) {
  const { content } = byId("setter", HTMLTemplateElement);
  content.querySelector("bdi")?.append(setter);
  byId("subtitle").before(content);
  byId("table").classList.add("credited", "published");
}

if (document.getElementById("listed")) {
  fillPage(readJson("listed"));
  await import("./play.js");
} else location.replace(route(blank.mode));
