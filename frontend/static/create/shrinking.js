// A picture as it is sent: small, upright, and with none of its file's notes on where it was taken.

import { Unready } from "../pages/parts/api-forms.js";
import { t } from "../words.js";

const MOST = { bytes: 20_000_000, pixels: 50_000_000, side: 2000, lossless: 1_000_000 };

/** @param {Blob} file @param {HTMLElement} field @returns {Promise<{canvas: HTMLCanvasElement, blob: Blob}>} */
export async function shrink(file, field) {
  if (file.size > MOST.bytes) throw new Unready(t("A picture may take up to 20 MB, and this is larger."), field);
  const image = new Image();
  image.src = URL.createObjectURL(file);
  // Its size is known on loading, before its pixels are decoded.
  const hasLoaded = await new Promise((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
  });
  try {
    if (!hasLoaded) throw new Unready(t("This picture cannot be opened. Save it again as PNG, JPEG or WebP."), field);
    const { naturalWidth: width, naturalHeight: height } = image;
    if (width * height > MOST.pixels)
      throw new Unready(t("A picture may have up to 50 megapixels, and this has more."), field);
    const scale = Math.min(1, MOST.side / Math.max(width, height));
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = [width, height].map((side) => Math.max(1, Math.round(side * scale)));
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    Object.assign(pen, { fillStyle: "#fff", imageSmoothingQuality: "high" });
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    const exact = file.type === "image/jpeg" ? null : await saved(canvas, "image/png");
    return { canvas, blob: exact && exact.size < MOST.lossless ? exact : await saved(canvas, "image/jpeg") };
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** @param {HTMLCanvasElement} canvas @param {string} type @returns {Promise<Blob>} */
function saved(canvas, type) {
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? new Blob()), type, 0.88));
}
