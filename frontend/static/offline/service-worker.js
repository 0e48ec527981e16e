// The service worker. It lets the site play with no network, shows reminders, and takes a shared picture.

import { bare, isKept } from "./serving/addresses.js";
import { answer, offlinePage } from "./serving/answering.js";
import { carryOver, doTask, keepOpened, otherStores } from "./serving/filling.js";
import { STATIC } from "./serving/store.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** A picture that was shared to the app waits here for Create, and is never stored. @type {unknown} */
let shared = null;

// If a fetch fails, so does the install. The last release's store serves until the browser tries again, from there.
worker.addEventListener("install", (event) => event.waitUntil(carryOver().then(() => worker.skipWaiting())));

worker.addEventListener("activate", (event) => {
  const dropOthers = async () => {
    for (const name of await otherStores()) await caches.delete(name);
    await worker.clients.claim();
  };
  event.waitUntil(dropOthers());
});

worker.addEventListener("message", (event) => {
  if (event.data === "shared") {
    event.ports[0].postMessage(shared);
    shared = null;
  } else event.waitUntil(Array.isArray(event.data) ? keepOpened(event.data) : doTask(event.data, event.ports[0]));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (isKept(request)) return event.respondWith(answer(event));
  if (request.method === "POST" && bare(request.url) === "/create/shared/")
    return event.respondWith(takeShared(request));
  // A form is left to the browser while there may be a network, so that nothing comes between it and the server.
  if (request.mode === "navigate" && (request.method === "GET" || !navigator.onLine))
    event.respondWith(fetch(request).catch(() => offlinePage(request)));
});

worker.addEventListener("push", (event) => {
  const { title, body, url, lang } = event.data?.json() ?? {};
  const options = { body, lang, data: url, tag: "daily", icon: `${STATIC}icon-192.png` };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(worker.clients.openWindow(event.notification.data));
});

/** @param {Request} request */
async function takeShared(request) {
  shared = (await request.formData()).get("picture");
  return Response.redirect(new URL("../#shared", request.url), 303);
}
