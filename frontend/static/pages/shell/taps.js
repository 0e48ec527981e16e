// A button that goes away when pressed must not let the second half of a double tap fall on what takes its place.

const WITHIN_MS = 400;
const REACH = { touch: 24, other: 3 };

export function ignoreStrayTaps() {
  /** @type {{control: Element, at: number, x: number, y: number} | null} */
  let last = null;
  let isStray = false;
  /** @param {Event} event */
  const drop = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  /** @param {PointerEvent} event */
  const onDown = (event) => {
    const reach = event.pointerType === "touch" ? REACH.touch : REACH.other;
    isStray =
      last !== null &&
      event.timeStamp - last.at < WITHIN_MS &&
      Math.hypot(event.clientX - last.x, event.clientY - last.y) < reach &&
      !last.control.contains(document.elementFromPoint(last.x, last.y)) &&
      !event.composedPath().some((target) => target instanceof Element && isTwin(target, last?.control));
    if (isStray) drop(event);
  };
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    if (!event.detail) return; // A key pressed it.
    if (isStray) return drop(event);
    const control = event.target instanceof Element ? event.target.closest("button") : null;
    last = control && { control, at: event.timeStamp, x: event.clientX, y: event.clientY };
  };
  window.addEventListener("pointerdown", onDown, true);
  window.addEventListener("click", onClick, true);
}

/** A button that was drawn afresh, such as Next step, is still the same one. @param {Element} one @param {Element} [other] */
function isTwin(one, other) {
  return one.matches("button") && one.textContent === other?.textContent;
}
