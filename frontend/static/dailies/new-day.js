// A front page that the device kept from an earlier day. It shows the new day's cover at once, and fetches its board.

import { byId, make } from "../dom.js";
import { weekday } from "../game/streaks.js";
import { week } from "../pages/parts/week.js";
import { formatDay, t, weekdays } from "../words.js";

/** Leaves the page as it was if the server has nothing newer. @param {string} day @param {import("../pages/parts/week.js").DailyRecord} record */
export async function turnTo(day, record) {
  const [old, title] = [byId("table"), document.title];
  const waiting = /** @type {HTMLElement} */ (old.cloneNode(true));
  old.replaceWith(waiting);
  showCover(waiting, day, record);
  const fresh = await fetchPage();
  const styles = [...(fresh?.querySelectorAll("link[rel=stylesheet]") ?? [])].map((link) => link.getAttribute("href"));
  if (styles.some((href) => !document.querySelector(`link[href="${href}"]`))) {
    location.reload(); // It is of a later release, or has a setter's name to style.
    await new Promise(() => {});
  }
  waiting.replaceWith(old);
  document.title = fresh?.title ?? title;
  for (const part of fresh?.querySelectorAll("#table, #day-before, #win-next, #page-data") ?? []) {
    const own = document.getElementById(part.id);
    if (own) own.replaceWith(part);
    else document.body.append(part);
  }
}

/** @param {HTMLElement} table @param {string} day @param {import("../pages/parts/week.js").DailyRecord} record */
function showCover(table, day, record) {
  const named = weekdays()[weekday(day)];
  const name = named.letter + named.name.slice(1);
  for (const line of table.querySelectorAll(".cover-start .cover-card > p, #subtitle")) line.remove();
  table
    .querySelector(".cover-start .cover-card")
    ?.prepend(
      make("p", { class: "cover-number" }, formatDay(day, { day: "numeric", month: "short" })),
      make("p", { class: "cover-title" }, name),
      make("p", {}, t("Loading…")),
    );
  table.querySelector("h1")?.replaceChildren(name);
  document.title = `${name} · ${document.body.dataset.site}`;
  byId("week").replaceChildren(...week(day, record));
  delete table.dataset.choosing;
}

/** The service worker has asked for it already, and gives its old copy if the server is slow. */
async function fetchPage() {
  try {
    const reply = await fetch(location.pathname + location.search);
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    return page.getElementById("page-data") && page.getElementById("table") ? page : null;
  } catch {
    return null;
  }
}
