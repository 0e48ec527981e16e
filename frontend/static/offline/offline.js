// The page that stands in for one that was never opened here. It leads to what plays with no network.

import { byId, make } from "../dom.js";
import { startShell } from "../pages/shell.js";
import { route, unprefixed } from "../routes.js";
import { t } from "../words.js";
import { kitPaths, storedRequests } from "./stored.js";

const MOST = 12;
const boardPages = ["daily", "shikaku_daily", "catalog_board", "library_board", "masters_board"].map((name) =>
  unprefixed(route(name, { day: 0, number: 0 })),
);

startShell();
if (navigator.onLine) {
  const heading = t("The server cannot be reached");
  document.querySelector("h1")?.replaceChildren(heading);
  document.title = `${heading} · ${document.body.dataset.site}`;
}
const [requests, kit] = await Promise.all([storedRequests(), kitPaths()]);
const inKit = requests.map(({ url }) => new URL(url).pathname).filter((path) => kit?.includes(path));
for (const link of byId("kept-pages").querySelectorAll("a")) link.hidden = !inKit.includes(link.pathname);
const latest = requests
  .filter(({ url }) => !inKit.includes(new URL(url).pathname))
  .filter(({ url }) => boardPages.includes(unprefixed(new URL(url).pathname).replace(/\d[\d-]*/, "0")))
  .slice(-MOST)
  .reverse();
for (const request of latest) {
  const page = await (await caches.match(request, { ignoreVary: true }))?.text();
  const data = new DOMParser().parseFromString(page ?? "", "text/html").getElementById("page-data");
  const { name } = JSON.parse(data?.textContent ?? "{}");
  if (name) byId("opened-boards").append(make("a", { class: "button chip", href: request.url }, name));
}
byId("opened").hidden = !latest.length && !inKit.length;
