// Sharing a screen between any number of players, so that each is as large as can be and none is cut off.

const LEAST_NAME = 5;
const MOST_LINES = 40;
/** @type {CanvasRenderingContext2D | null} */
let ruler = null;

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
  const names = [...list.querySelectorAll("bdi")].map((tag) => ({ tag, width: widthOf(tag) }));
  const gridFor = (/** @type {number} */ name) =>
    bestGrid(list.children.length, room, { wide: item.wide + name, tall: item.tall, largest });
  // A name that would make everyone's too small to read is set smaller by itself.
  let name = Math.ceil(Math.max(LEAST_NAME, ...names.map(({ width }) => width)));
  while (name > LEAST_NAME && gridFor(name).size < innerHeight / MOST_LINES) name--;
  for (const { tag, width } of names) tag.style.fontSize = width > name ? `${name / width}em` : "";
  for (const [figure, value] of Object.entries({ ...gridFor(name), name: `min(${name}em, 70%)` }))
    list.style.setProperty(`--${figure}`, String(value));
}

/** In ems, with a little to spare. @param {Element} tag */
function widthOf(tag) {
  ruler ??= document.createElement("canvas").getContext("2d");
  if (!ruler) return 0;
  ruler.font = `600 100px ${getComputedStyle(tag).fontFamily}`;
  return ruler.measureText(tag.textContent ?? "").width / 95;
}
