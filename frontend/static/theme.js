// Runs before the first paint, so that the wrong theme never flashes, and nor does the rule for newcomers.

try {
  const { classList, dataset } = document.documentElement;
  const pupil = document.cookie.includes("tatami_pupil=") && /tatami_account=([\w-]+)/.exec(document.cookie)?.[1];
  if (pupil) classList.add("pupil");
  if (pupil && dataset.pupils) location.replace(dataset.pupils);
  Object.assign(dataset, JSON.parse(localStorage.getItem(`tatami:${pupil ? `own:${pupil}:` : ""}settings`) ?? "{}"));
  // When a sign-in has ended, with the browser or not, the next person here may be new to the game.
  const hasLeft =
    !document.cookie.includes("tatami_account=") &&
    Object.keys(localStorage).some((key) => /^tatami:me:(?!guest)/.test(key));
  for (const name of ["has-won", "has-won-shikaku"]) {
    if (hasLeft) localStorage.removeItem(`tatami:${name}`);
    classList.toggle(name, `tatami:${name}` in localStorage);
  }
  // Today may open on the day before, for a player in the west or with a streak, and a kept one may be old.
  const isBehind = new Date().getDay() !== new Date().getUTCDay() && new Date().getTimezoneOffset() > 0;
  const hasWon = document.documentElement.className.includes("has-won");
  classList.toggle("may-turn-back", isBehind || hasWon || Boolean(navigator.serviceWorker?.controller));
} catch {
  // With storage blocked, the system's theme applies.
}

// A page gives way to its twin in the language that the account, or else this device, has chosen. With no choice it stays.
try {
  const { dataset } = document.documentElement;
  const languages = dataset.languages?.split(" ") ?? [];
  const chosen = /tatami_language=(\w+)/.exec(document.cookie)?.[1] ?? JSON.parse(localStorage["tatami:language"]);
  if (languages.includes(chosen)) {
    dataset.chosen = chosen;
    // The address counts, and not the page: with no network, a twin stands in for the page that it names.
    const path = location.pathname.replace(new RegExp(`^/(${languages.join("|")})/`), "/");
    const twin = (chosen === "en" ? "" : `/${chosen}`) + path;
    if (twin !== location.pathname && !dataset.stays && !document.querySelector(".pupil[data-pupils]"))
      location.replace(location.origin + twin + location.search + location.hash);
  }
} catch {
  // Nothing is chosen, or storage is blocked.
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
