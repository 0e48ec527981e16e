// Installs the service worker, once the page itself has loaded.

async function install() {
  await navigator.serviceWorker.register("/service-worker.js");
  const { active } = await navigator.serviceWorker.ready;
  const loaded = performance.getEntriesByType("resource").map((entry) => entry.name);
  const offlinePage = new URL("../css/pages.css", import.meta.url).href;
  active?.postMessage([location.href.split("#")[0], offlinePage, ...loaded]);
}

// There is none over plain HTTP or with storage blocked, and then the site simply needs its network.
const start = () => install().catch(() => {});
if (document.readyState === "complete") start();
else window.addEventListener("load", start);
