// Back returns to the same place in a list. The browser tries by itself, but before the list has been drawn.

/** @type {number | undefined} */
let place = isBack() ? history.state?.place : undefined;

document.addEventListener("click", () => history.replaceState({ place: scrollY }, ""));

function isBack() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return visit?.type === "back_forward";
}

/** Call it once the list is drawn. Only the first call scrolls. */
export function returnToPlace() {
  if (place) scrollTo(0, place);
  place = undefined;
}
