// Runs before the first paint, so that a chosen theme never flashes the other.
try {
  Object.assign(document.documentElement.dataset, JSON.parse(localStorage.getItem("tatami:settings") ?? "{}"));
} catch {
  // With storage blocked, the system's theme applies.
}
