// An order's page takes in boards as they are made, and leaves the editor's ticks alone.

import { picture } from "../../board/picture.js";
import { decode } from "../../game/code.js";
import { wait } from "../../wait.js";

const PAUSE = 2000;
const PATIENCE = 15000;

/** @param {HTMLElement} progress The form that says how far the order is. */
export async function followOrder(progress) {
  const address = progress.dataset.follow;
  const status = progress.querySelector("[role=status]");
  if (!address || !status) return;
  /** @param {string} text */
  const showStatus = (text) => {
    if (status.textContent !== text) status.textContent = text;
  };
  for (;;) {
    await wait(PAUSE);
    const page = await fetchPage(address);
    const latest = page?.getElementById("order-progress");
    if (!page || !latest) {
      showStatus("The order's progress cannot be fetched. Check that you are online and signed in. Trying again.");
      continue;
    }
    showStatus(latest.querySelector("[role=status]")?.textContent ?? "");
    progress.querySelector("progress")?.setAttribute("value", `${latest.querySelector("progress")?.value}`);
    mergeSheet(page);
    if (!latest.dataset.follow) return progress.querySelector("button")?.remove();
  }
}

/** @param {string} address */
async function fetchPage(address) {
  try {
    const response = await fetch(address, { redirect: "error", signal: AbortSignal.timeout(PATIENCE) });
    return new DOMParser().parseFromString(await response.text(), "text/html");
  } catch {
    return null;
  }
}

/** @param {Document} page */
function mergeSheet(page) {
  const sheet = document.querySelector(".contact-sheet");
  if (!sheet) return;
  for (const item of [...sheet.children]) if (!page.getElementById(item.id)) item.remove();
  for (const item of page.querySelectorAll(".contact-sheet > li")) {
    const shown = document.getElementById(item.id);
    const state = item.querySelector(".state");
    if (shown) {
      if (state) shown.querySelector(".state")?.replaceWith(state);
      if (!item.querySelector("input")) shown.querySelector("input")?.remove();
    } else {
      const thumb = item.querySelector(".thumb");
      thumb?.replaceChildren(picture(decode(thumb.getAttribute("data-code") ?? ""), []));
      sheet.append(item);
    }
  }
  sheet.dispatchEvent(new Event("change", { bubbles: true })); // A new board is unticked, so not all are ticked.
}
