// Back returns to the same place in a list. The browser tries by itself, but before the list has been drawn.

/** Call what it returns once the list is drawn. Only the first call scrolls. */
export function keepPlace() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  /** @type {number | undefined} */
  let place = visit?.type === "back_forward" ? history.state?.place : undefined;
  document.addEventListener("click", () => history.replaceState({ place: scrollY }, ""));
  return () => {
    if (place) scrollTo(0, place);
    place = undefined;
  };
}
