// Sharing a screen between any number of players, so that each is as large as can be and none is cut off.

/**
 * The columns and rows that give the largest type, and its size in pixels.
 * @param {number} count @param {{width: number, height: number}} room
 * @param {{wide: number, tall: number, largest: number}} item What one needs, in ems, and the largest type that suits it.
 */
export function bestGrid(count, { width, height }, { wide, tall, largest }) {
  let best = { columns: 1, rows: 1, size: 0 };
  for (let columns = 1; columns <= Math.max(count, 1); columns++) {
    const rows = Math.max(Math.ceil(count / columns), 1);
    const size = Math.floor(Math.min(width / columns / wide, height / rows / tall, largest));
    if (size > best.size) best = { columns, rows, size };
  }
  return best;
}

/** Lay a list out in the room that its parent has. @param {HTMLElement} list @param {{wide: number, tall: number}} item */
export function fit(list, item) {
  const room = list.parentElement?.getBoundingClientRect();
  if (!room?.height) return;
  const largest = Math.min(innerHeight / 18, innerWidth / 20);
  for (const [name, value] of Object.entries(bestGrid(list.children.length, room, { ...item, largest })))
    list.style.setProperty(`--${name}`, String(value));
}
