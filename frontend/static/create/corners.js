// The dialog in which a person drags a grid's corners onto their picture, and gives its size.

import { byId, makeSvg, partsOf } from "../dom.js";
import { onSend } from "../pages/parts/api-forms.js";

/** @typedef {{corners: number[][], width: number, height: number}} Frame Corners are shares of the picture, clockwise. */

/** @type {Record<string, number[]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** A square in the middle. @param {HTMLCanvasElement} canvas @returns {Frame} */
export function usualFrame({ width, height }) {
  const [x, y] = [width, height].map((side) => (0.38 * Math.min(width, height)) / side);
  const corners = [-1, 1, 1, -1].map((sign, n) => [0.5 + sign * x, 0.5 + (n < 2 ? -y : y)]);
  return { corners, width: 6, height: 6 };
}

/** @param {HTMLCanvasElement} canvas @param {Frame} frame @param {string} why @param {(frame: Frame) => Promise<unknown>} read */
export function askForCorners(canvas, frame, why, read) {
  const [dialog, form] = [byId("corners-dialog", HTMLDialogElement), byId("corners", HTMLFormElement)];
  const { holder, outline, error } = partsOf(form);
  const handles = [...holder.querySelectorAll("button")];
  const corners = frame.corners.map((corner) => corner.map(within));
  const size = () => ({ width: Number(form.across.value), height: Number(form.down.value) });
  const draw = () => {
    for (const [n, [x, y]] of corners.entries()) handles[n].style.cssText = `left:${100 * x}%;top:${100 * y}%`;
    outline.replaceChildren(makeSvg("path", { d: linesOf({ corners, ...size() }) }));
  };
  for (const [n, handle] of handles.entries()) {
    handle.onpointerdown = (down) => {
      handle.setPointerCapture(down.pointerId);
      const [from, box] = [corners[n], holder.getBoundingClientRect()];
      // It keeps its distance from the finger, which would otherwise hide it.
      handle.onpointermove = ({ clientX, clientY }) => {
        const moved = [(clientX - down.clientX) / box.width, (clientY - down.clientY) / box.height];
        corners[n] = from.map((share, axis) => within(share + moved[axis]));
        draw();
      };
    };
    handle.onlostpointercapture = () => {
      handle.onpointermove = null;
    };
    handle.onkeydown = (event) => {
      if (!STEPS[event.key]) return;
      event.preventDefault();
      corners[n] = corners[n].map((share, axis) =>
        within(share + STEPS[event.key][axis] * (event.shiftKey ? 0.05 : 0.005)),
      );
      draw();
    };
  }
  holder.querySelector("canvas")?.remove();
  holder.prepend(canvas);
  holder.style.setProperty("--shape", String(canvas.width / canvas.height));
  [form.across.value, form.down.value, error.textContent] = [frame.width, frame.height, why];
  form.oninput = draw;
  onSend(form, async () => {
    await read({ corners, ...size() });
    dialog.close();
  });
  draw();
  dialog.showModal();
}

/** @param {number} share */
function within(share) {
  return Math.max(0, Math.min(1, share));
}

/** @param {Frame} frame */
function linesOf({ corners: [a, b, c, d], width, height }) {
  /** @type {(from: number[], to: number[], share: number) => number[]} */
  const along = (from, to, share) => from.map((start, axis) => start + (to[axis] - start) * share);
  /** @type {(count: number, ...ends: number[][]) => string[]} */
  const lines = (count, ...ends) =>
    Array.from({ length: Math.min(45, Math.max(1, count)) + 1 }, (_, n) => n / Math.max(1, count)).map(
      (share) => `M${along(ends[0], ends[1], share)}L${along(ends[2], ends[3], share)}`,
    );
  return [...lines(width, a, b, d, c), ...lines(height, a, d, b, c)].join("");
}
