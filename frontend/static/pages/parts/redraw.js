// Drawing only what has changed, on a page that is drawn again and again.

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/** Replace an element's children if what they show has changed, and leave the focus in its place. @param {Element} holder @param {unknown} shown @param {() => Node[]} draw */
export function redraw(holder, shown, draw) {
  const key = JSON.stringify(shown);
  if (drawn.get(holder) === key) return;
  drawn.set(holder, key);
  const controls = () => /** @type {HTMLElement[]} */ ([...holder.querySelectorAll("a, button")]);
  const place = controls().indexOf(/** @type {HTMLElement} */ (document.activeElement));
  holder.replaceChildren(...draw());
  if (place >= 0) controls()[place]?.focus({ preventScroll: true });
}

/** Text that has not changed is left alone, so it stays selected and is not read out again. @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
