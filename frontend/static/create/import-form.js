// Bringing a board or its picture by paste, file, drop or camera, and picking one where the text holds several.

import { asApiError } from "../api.js";
import { byId, make, onPress } from "../dom.js";
import { decode } from "../game/code.js";
import { creditOf } from "../game/credit.js";
import { nameSize } from "../game/names.js";
import { Unready } from "../pages/parts/api-forms.js";
import { nameSetter, nameTitle } from "../pages/parts/credit.js";
/** @import {Schemas} from "../api.js" */
/** @import {Draft} from "./draft.js" */
/** @import {Asker} from "./verdict-requests.js" */
import { base64Of } from "../pages/parts/files.js";
import { squareThumbnail } from "../pages/parts/thumbnail.js";
import { removeNotice, showNotice } from "../pages/shell/notices.js";
import { t, tn } from "../words.js";
import { readPicture, takeShared } from "./picture.js";
import { analyse } from "./verdict-requests.js";

const MAX_BYTES = 20_000_000;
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
    goToForm();
  });
  if (cameFor("#bring")) window.addEventListener("load", goToForm);
  onPress(byId("read"), () => bring(new Blob([byId("source", HTMLTextAreaElement).value]), asker));
  onPress(byId("pick-again"), goToChoices);
  for (const input of ["file", "camera"].map((id) => byId(id, HTMLInputElement)))
    input.addEventListener("change", async () => {
      if (input.files?.length) await bring(input.files[0], asker);
      input.value = "";
    });
  document.addEventListener("paste", (event) => {
    const { files = [], types = [] } = event.clipboardData ?? {};
    // Cells that are copied from a spreadsheet come as text and as a picture, and the text is exact.
    if (!files.length || (types.includes("text/plain") && event.target === byId("source"))) return;
    event.preventDefault();
    bring(files[0], asker);
  });
  if (cameFor("#shared"))
    takeShared().then((file) => (file ? bring(file, asker) : fail(t("The picture did not arrive. Choose it here."))));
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
  /** @param {Schemas["Findings"]} reply */
  const show = (reply) => {
    if (turn !== latest) return false;
    open(reply.board.code, reply.picture ? { ...reply, notes: [] } : reply, []);
    asker.accept(reply);
    return true;
  };
  const isPicture = source.type.startsWith("image/");
  if (!isPicture && source.size > MAX_BYTES) return fail(t("A file may take up to 20 MB, and this is larger."));
  byId("reading").replaceChildren(t("Reading it."));
  if (isPicture) showNotice("reading", t("Reading your picture…"));
  try {
    const reply = await (isPicture
      ? readPicture(source, show)
      : analyse({ file: await base64Of(source), several: true }, 60));
    if (turn !== latest) return;
    byId("reading").replaceChildren();
    if (reply && "boards" in reply) offerChoices(reply);
    else if (reply) show(reply);
  } catch (error) {
    if (turn !== latest) return;
    if (error instanceof DOMException) fail(t("That file could not be opened."));
    else fail((error instanceof Unready ? error : asApiError(error)).message);
  } finally {
    if (turn === latest) removeNotice("reading");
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

/** The address soon names the open board instead. @param {string} hash */
function cameFor(hash) {
  return location.hash === hash || performance.getEntriesByType("navigation")[0]?.name.endsWith(hash);
}

/** On a phone, the focus in the field would bring up a keyboard over the buttons. */
function goToForm() {
  byId("bring").scrollIntoView();
  byId(matchMedia("(pointer: coarse)").matches ? "file" : "source").focus({ preventScroll: true });
}
