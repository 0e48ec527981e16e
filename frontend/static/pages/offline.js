// The page that stands in for one that was never opened here. It lists the boards that were.

import { byId, make } from "../dom.js";
import "./shell.js";

const BOARDS = /^\/(daily|catalog|shikaku)\/[\d-]+\/$/;
const MOST = 12;

const [store] = "caches" in window ? await caches.keys() : [];
const requests = store ? await (await caches.open(store)).keys() : [];
const latest = requests
  .filter(({ url }) => BOARDS.test(new URL(url).pathname))
  .slice(-MOST)
  .reverse();
for (const request of latest) {
  const page = await (await caches.match(request, { ignoreVary: true }))?.text();
  const title = new DOMParser().parseFromString(page ?? "", "text/html").querySelector("h1")?.textContent;
  if (title) byId("opened-boards").append(make("a", { class: "button chip", href: request.url }, title));
}
byId("opened").hidden = !latest.length;
