// Installs the service worker, once the page itself has loaded.

const loaded = new Promise((resolve) => {
  if (document.readyState === "complete") resolve(null);
  else window.addEventListener("load", resolve);
});

/** Have a page work with no network, with the lists that this one has fetched. @param {string} address */
export async function keepOffline(address) {
  await loaded;
  try {
    await navigator.serviceWorker.register("/service-worker.js");
    const { active } = await navigator.serviceWorker.ready;
    const calls = performance.getEntriesByType("resource").filter((entry) => entry.name.includes("/api/"));
    active?.postMessage([address, ...calls.map((entry) => entry.name)]);
  } catch {
    // There is none over plain HTTP or with storage blocked, and then the site simply needs its network.
  }
}
