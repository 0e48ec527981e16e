// Runs before the first paint, so that the wrong theme never flashes, and nor does the rule for newcomers.

try {
  Object.assign(document.documentElement.dataset, JSON.parse(localStorage.getItem("tatami:settings") ?? "{}"));
  for (const name of ["has-won", "has-won-shikaku"])
    document.documentElement.classList.toggle(name, `tatami:${name}` in localStorage);
} catch {
  // With storage blocked, the system's theme applies.
}

/** The phone's own bars follow the chosen theme too. */
function tintBars() {
  const { theme = "auto" } = document.documentElement.dataset;
  for (const meta of document.querySelectorAll("meta[data-theme]")) {
    const own = meta.getAttribute("data-theme");
    meta.setAttribute("media", theme === "auto" ? `(prefers-color-scheme: ${own})` : theme === own ? "all" : "not all");
  }
}

tintBars();
window.addEventListener("settings", tintBars);
