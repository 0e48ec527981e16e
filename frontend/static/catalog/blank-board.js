// A numbered board that was never opened here, with no network. The service worker adds the board's line from the lists
// to a page with gaps. This fills them in, and the board then plays as any other.

import { byId, readJson } from "../dom.js";
import { decode } from "../game/code.js";
import { nameDifficulty, nameSize } from "../game/names.js";
import { route } from "../routes.js";

/** @type {{mode: string, kinds: Record<string, string>[], kind_of: Record<number, number>}} */
const { mode, kinds, kind_of } = readJson();

/** @param {import("../pages/parts/listing.js").Listed} listed */
function fillPage({ number, code, difficulty, score }) {
  const [board, table, kind] = [decode(code), byId("table"), kinds[kind_of[number] ?? 0]];
  /** @type {Record<string, string | number>} */
  const facts = { n: number, score, size: nameSize(board), difficulty: nameDifficulty(difficulty) };
  const fill = (/** @type {string} */ text) => text.replace(/\u2063(\w+)\u2063/g, (_, key) => String(facts[key]));
  table.querySelectorAll(".heading > div")[0].outerHTML = fill(kind.heading); // The server has escaped it.
  table.style.cssText = `--cols:${board.width};--rows:${board.height}`;
  if (table.querySelector(".heading bdi")) table.classList.add("credited", "published");
  document.title = `${fill(kind.long_title)} · ${document.body.dataset.site}`;
  const [link, name, title] = [route(`${mode}_board`, { number }), fill(kind.name), kind.title || undefined];
  byId("page-data").textContent = JSON.stringify({ code, mode, difficulty, link, name, title });
}

if (document.getElementById("listed")) {
  fillPage(readJson("listed"));
  await import("../pages/play.js");
} else location.replace(route(mode));
