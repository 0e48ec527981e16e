// Words are never cut off. A heading or a message that needs more height gets it, and the board gives way if it must.

/** @param {import("./table.js").Table} table */
export function makeRoomForWords(table) {
  const { root, parts, signal } = table;
  const [talk, titles] = [parts.status.parentElement, root.querySelector(".heading > div")];
  if (!talk || !titles?.parentElement) return;
  const heading = titles.parentElement;
  const fit = () => {
    if (signal.aborted || !talk.clientHeight) return;
    const more = Number.parseFloat(root.style.getPropertyValue("--longer")) || 0;
    const needed = [...talk.children].reduce((sum, part) => sum + part.getBoundingClientRect().height, 0);
    // From one step of a hint to the next, the board stays where it is.
    const least = table.state.message?.stays ? more : 0;
    root.style.setProperty("--longer", `${Math.max(least, Math.ceil(needed - 1) - (talk.clientHeight - more))}px`);
    const usual = Number.parseFloat(getComputedStyle(heading).minHeight) || heading.offsetHeight;
    root.style.setProperty("--taller", `${Math.max(0, heading.offsetHeight - Math.ceil(usual))}px`);
  };
  // Nothing is measured unless a size has changed, so a move forces no layout.
  const watcher = new ResizeObserver(() => requestAnimationFrame(fit));
  for (const box of [talk, titles, ...talk.children]) watcher.observe(box);
  signal.addEventListener("abort", () => watcher.disconnect());
}
