// A board that was read from a picture: the picture beside it, and which of its clues are in doubt.
// The picture lives in this page alone.

/** @import {Cell} from "../game/code.js" */
/** @import {Frame} from "./corners.js" */
/** @import {Draft, Steps} from "./draft.js" */
/** @import {Findings} from "./findings.js" */
import { asApiError } from "../api.js";
import { byId } from "../dom.js";
import { base64Of } from "../pages/parts/files.js";
import { setText } from "../pages/parts/redraw.js";
import { t, tn } from "../words.js";
import { askForCorners, usualFrame } from "./corners.js";
import { clueOn } from "./draft.js";
import { currentDraft, draftHistory } from "./open-draft.js";
import { shrink } from "./shrinking.js";
import { analyse } from "./verdict-requests.js";

const CROP_SIDE = 280;

/** @type {{steps: Steps, read: Draft, seen: NonNullable<Findings["picture"]>} | null} */
let shown = null;

/** @param {Blob} file @param {(findings: Findings) => boolean} open False if something else has been brought since. */
export async function readPicture(file, open) {
  const { canvas, blob } = await shrink(file, byId("file"));
  const data = await base64Of(blob);
  /** @param {Frame} [frame] */
  const read = async (frame) => {
    const reply = /** @type {Findings} */ (await analyse({ file: data, doubts: true, frame }, 60));
    if (!reply.picture || !open(reply)) return;
    const { width, height } = reply.board;
    const found = { corners: reply.picture.corners, width, height };
    shown = { steps: draftHistory.steps, read: currentDraft(), seen: reply.picture };
    drawCrop(canvas, found);
    byId("adjust").onclick = () => askForCorners(canvas, found, "", read);
    draftHistory.showAs(true);
  };
  try {
    await read();
  } catch (error) {
    if (asApiError(error).code !== "no_grid") throw error;
    askForCorners(canvas, usualFrame(canvas), t("No grid was found in the picture."), read);
  }
}

export function isFromPicture() {
  return shown?.steps === draftHistory.steps;
}

/** A ring stays until its clue is changed. @returns {Cell[]} */
export function ringedCells() {
  if (!shown || !isFromPicture()) return [];
  const [{ read, seen }, draft] = [shown, currentDraft()];
  /** @type {(board: Draft, cell: Cell) => string} */
  const at = (board, cell) => JSON.stringify(clueOn(board, cell));
  return seen.doubts.filter(
    (cell) => cell[0] < draft.height && cell[1] < draft.width && at(read, cell) === at(draft, cell),
  );
}

export function drawPicturePanel() {
  byId("picture").hidden = !isFromPicture();
  if (!shown || !isFromPicture()) return;
  const [rings, isAsRead] = [ringedCells().length, shown.read === currentDraft()];
  const trouble = isAsRead ? shown.seen.trouble : null;
  const question = tn("Is the ringed cell right?", "Are the ringed cells right?", rings);
  const settled = tn("It was hard to read, and only this fits.", "They were hard to read, and only these fit.", rings);
  const why = trouble ?? (rings && isAsRead ? settled : "");
  setText(byId("picture-title"), rings ? question : t("Does it match your picture?"));
  setText(byId("picture-text"), [why, t("Tap any cell to change it.")].join(" ").trim());
}

/** Just the grid, so that it can be compared at a glance. @param {HTMLCanvasElement} whole @param {Frame} frame */
function drawCrop(whole, { corners }) {
  const [[left, width], [top, height]] = [whole.width, whole.height].map((side, axis) => {
    const shares = corners.map((corner) => corner[axis] * side);
    const length = Math.max(...shares) - Math.min(...shares);
    return [Math.min(...shares) - 0.02 * length, 1.04 * length];
  });
  const crop = byId("crop", HTMLCanvasElement);
  // Left to the page, shrinking would drop thin lines.
  const scale = Math.min(1, (CROP_SIDE * devicePixelRatio) / Math.max(width, height));
  [crop.width, crop.height] = [width * scale, height * scale];
  const pen = /** @type {CanvasRenderingContext2D} */ (crop.getContext("2d"));
  pen.imageSmoothingQuality = "high";
  pen.drawImage(whole, left, top, width, height, 0, 0, crop.width, crop.height);
}

/** The picture that was shared to the installed app, if the service worker has it. @returns {Promise<Blob | null>} */
export async function takeShared() {
  const worker = navigator.serviceWorker?.controller;
  if (!worker) return null;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("shared", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data instanceof Blob ? data : null);
  });
}
