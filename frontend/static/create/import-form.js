// Bringing a board by paste, file or drop, and picking one where the text holds several.

import { asApiError } from "../api.js";
import { byId, make, onPress } from "../dom.js";
import { decode } from "../game/code.js";
import { creditOf } from "../game/credit.js";
import { nameSize } from "../game/names.js";
import { nameSetter, nameTitle } from "../pages/parts/credit.js";
/** @import {Schemas} from "../api.js" */
/** @import {Draft} from "./draft.js" */
/** @import {Asker} from "./verdict-requests.js" */
import { base64Of } from "../pages/parts/files.js";
import { squareThumbnail } from "../pages/parts/thumbnail.js";
import { t, tn } from "../words.js";
import { analyse } from "./verdict-requests.js";

const MAX_BYTES = 256 * 1024;
let latest = 0;
/** @type {(draft: Draft, notes: string[]) => void} */
let take;

/** @param {Asker} asker @param {typeof take} takeBoard */
export function offerBringing(asker, takeBoard) {
  take = takeBoard;
  window.addEventListener("online", () => byId("reading").querySelector(".offline")?.remove());
  // The address names the open board, so this link must leave it alone.
  byId("subtitle").addEventListener("click", (event) => {
    if (!(event.target instanceof HTMLAnchorElement)) return;
    event.preventDefault();
    byId("bring").scrollIntoView();
    byId("source").focus({ preventScroll: true });
  });
  onPress(byId("read"), () => bring(new Blob([byId("source", HTMLTextAreaElement).value]), asker));
  onPress(byId("pick-again"), goToChoices);
  byId("file").addEventListener("change", async () => {
    const input = byId("file", HTMLInputElement);
    if (input.files?.length) await bring(input.files[0], asker);
    input.value = "";
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    bring(event.dataTransfer.files[0], asker);
  });
}

/** @param {Blob} source @param {Asker} asker */
async function bring(source, asker) {
  const turn = ++latest;
  byId("several").hidden = byId("pick-again").hidden = true;
  if (source.size > MAX_BYTES)
    return fail(t("One board may take up to {kilobytes} KB, and this is longer.", { kilobytes: MAX_BYTES / 1024 }));
  byId("reading").replaceChildren(t("Reading it."));
  try {
    const reply = await analyse({ file: await base64Of(source), several: true });
    if (turn !== latest) return;
    byId("reading").replaceChildren();
    if ("boards" in reply) return offerChoices(reply);
    open(reply.board.code, reply, []);
    asker.accept(reply);
  } catch (error) {
    if (turn !== latest) return;
    fail(error instanceof DOMException ? t("That file could not be opened.") : asApiError(error).message);
  }
}

/** @param {string} text */
function fail(text) {
  byId("reading").replaceChildren(make("span", { class: navigator.onLine ? "error" : "error offline" }, text));
  byId("reading").scrollIntoView({ block: "nearest" });
}

/** @param {string} code @param {{title: string, setter: string, notes: string[]}} read @param {string[]} faults */
function open(code, read, faults) {
  take({ ...decode(code), patches: [], ...creditOf(read) }, [...read.notes, ...faults]);
}

/** @param {Schemas["SeveralBoards"]} reply */
function offerChoices({ boards, faults, more }) {
  const leftOut = [...(more ? [t("The text goes on, but only its start was read.")] : []), ...faults];
  if (boards.length === 1) return open(boards[0].code, boards[0], leftOut);
  const choices = boards.map((board, index) => {
    const credit = creditOf(board);
    const choice = make(
      "button",
      { type: "button" },
      squareThumbnail(decode(board.code)),
      make("strong", {}, nameTitle(credit) || t("Board {number}", { number: index + 1 })),
      make("small", {}, [nameSize(board), nameSetter(credit)].filter(Boolean).join(" · ")),
    );
    onPress(choice, () => open(board.code, board, leftOut));
    return make("li", {}, choice);
  });
  byId("several-title").textContent = tn("Pick from {count} board", "Pick from {count} boards", boards.length);
  byId("faults").replaceChildren(...leftOut.map((note) => make("li", {}, note)));
  byId("choices").replaceChildren(...choices);
  byId("several").hidden = byId("pick-again").hidden = false;
  goToChoices();
}

function goToChoices() {
  byId("several-title").focus({ preventScroll: true });
  byId("several").scrollIntoView();
}
