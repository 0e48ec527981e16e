// The list of a setter's own boards, and of their offers.

/** @import {Schemas} from "../api.js" */
/** @import {Draft} from "./draft.js" */
/** @import {OwnBoard} from "./own-boards.js" */
import { button, byId, make } from "../dom.js";
import { decode } from "../game/code.js";
import { creditOf } from "../game/credit.js";
import { nameSize } from "../game/names.js";
import { dayOf } from "../game/streaks.js";
import { nameSetter, nameTitle } from "../pages/parts/credit.js";
import { squareThumbnail } from "../pages/parts/thumbnail.js";
import { keepOffline } from "../pages/shell/install.js";
import { removeNotice, showBriefNotice, showNotice } from "../pages/shell/notices.js";
import { startShell } from "../pages/shell.js";
import { route } from "../routes.js";
import { formatDay, t, tn } from "../words.js";
import { draftOf, MOST_BOARDS, ownBoards, ownOffers } from "./own-boards.js";
import { deletedLately, deleteForNow, undelete } from "./own-history.js";
import { ownSync, syncOwnBoards } from "./own-sync.js";
import { followOwnBoards } from "./own-updates.js";
import { nameOffered, nameStatus, nameWhereKept } from "./words.js";

const DOUBLE_TAP = 400;

startShell();
let deletedAt = -Infinity;
let drawn = "";

function draw() {
  const [boards, offers, deleted] = [ownBoards(), ownOffers(), deletedLately()];
  const isKnown = ownSync.hasAnswered;
  const count = tn("{count} of up to {most} boards", "{count} of up to {most} boards", boards.length, {
    most: MOST_BOARDS,
  });
  const waiting = isKnown || ownSync.failure ? "" : t("Fetching your boards.");
  byId("summary").textContent = boards.length ? count : waiting;
  byId("failure").textContent =
    ownSync.failure && t("This is what this device has. {reason}", { reason: ownSync.failure });
  byId("none").hidden = boards.length > 0 || !isKnown;
  byId("to-booklet", HTMLAnchorElement).search = boards.some(({ code }) => code) ? "collection=own" : "";
  // Drawing the same cards again would take the focus, and a tap that has begun.
  if (drawn === JSON.stringify([boards, offers, deleted])) return;
  drawn = JSON.stringify([boards, offers, deleted]);
  byId("boards").replaceChildren(...boards.map((board) => ownCard(board, boards, offers)));
  const others = offers.filter((offer) => !boards.some(({ code }) => code === offer.code)).reverse();
  byId("offers").replaceChildren(...others.map(offerCard));
  byId("other-offers").hidden = !others.length;
  byId("deleted").replaceChildren(...deleted.map(({ board }) => deletedCard(board)));
  byId("deleted-lately").hidden = !deleted.length;
}

/** @param {OwnBoard} board @param {OwnBoard[]} boards @param {Schemas["Offer"][]} offers */
function ownCard(board, boards, offers) {
  const offer = offers.find(({ code }) => code === board.code);
  const hasTwin = boards.some((other) => other !== board && other.key === board.key);
  const notes = [
    hasTwin && make("small", {}, t("Edited in two places, and both are kept")),
    board.state !== "synced" &&
      make("small", {}, board.refusal ? nameWhereKept(board) : t("Only on this device so far")),
    offer && badge(offer),
    offer &&
      nameOffered(offer) !== nameOffered({ ...offer, ...creditOf(board) }) &&
      make("small", {}, nameOffered(offer)),
  ];
  const name = nameTitle(board) || t("Untitled");
  const link = card(
    `${route("create")}#board=${hasTwin ? board.version : board.key}`,
    draftOf(board),
    board,
    board.edited,
    notes,
  );
  return make(
    "li",
    {},
    link,
    button(t("Delete"), () => remove(board, name), { "aria-label": t("Delete {name}", { name }) }),
  );
}

/** @param {OwnBoard} board */
function deletedCard(board) {
  const label = t("Restore {name}", { name: nameTitle(board) || t("Untitled") });
  const action = button(t("Restore"), () => restore(board), { "aria-label": label });
  return make("li", {}, card(null, draftOf(board), board, board.edited, []), action);
}

/** @param {OwnBoard} board @param {string} name */
function remove(board, name) {
  // The next card takes this one's place, and must not take the second half of a double tap.
  if (performance.now() - deletedAt < DOUBLE_TAP) return;
  deletedAt = performance.now();
  if (deleteForNow(board))
    showNotice(
      "deleted-board",
      t("Deleted {name}.", { name }),
      button(t("Undo"), () => restore(board), { class: "link" }),
    );
  else showBriefNotice("changed", t("That board has just been changed or deleted elsewhere."));
  byId("heading").focus({ preventScroll: true });
  syncOwnBoards();
}

/** @param {OwnBoard} board */
function restore(board) {
  removeNotice("deleted-board");
  const refusal = undelete(board);
  if (refusal) showNotice("deleted-board", refusal);
  draw();
  byId("heading").focus({ preventScroll: true });
  syncOwnBoards();
}

/** @param {Schemas["Offer"]} offer */
function offerCard(offer) {
  const [address, draft] = [route("board", { code: offer.code }), { ...decode(offer.code), patches: [] }];
  return make("li", {}, card(address, draft, offer, Date.parse(offer.created), [badge(offer)]));
}

/**
 * @param {string | null} href @param {Draft} draft @param {{title: string, setter: string}} credit @param {number} time
 * @param {(HTMLElement | false | undefined)[]} notes
 */
function card(href, draft, credit, time, notes) {
  const facts = [nameSize(draft), formatDay(dayOf(time), { day: "numeric", month: "short" })];
  const words = [
    make("strong", {}, nameTitle(credit) || t("Untitled")),
    credit.setter && make("small", {}, nameSetter(credit)),
    make("small", {}, facts.join(" · ")),
    ...notes,
  ].filter((part) => part instanceof HTMLElement);
  return make("a", { href }, squareThumbnail(draft, draft.patches), make("div", {}, ...words));
}

/** @param {Schemas["Offer"]} offer */
function badge(offer) {
  return make("small", { class: `offer ${offer.status}` }, nameStatus(offer));
}

followOwnBoards(draw);
keepOffline(route("create"));
