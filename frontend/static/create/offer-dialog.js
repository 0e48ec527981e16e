// Offer, on the Create page: for a board with one solution and no guessing.

import { post } from "../api.js";
import { byId, onPress } from "../dom.js";
import { creditOf } from "../game/credit.js";
import { onSend } from "../pages/parts/api-forms.js";
import { becomePlayer, playerId } from "../store/account.js";
import { rememberOwn } from "../store/personal.js";
import { t } from "../words.js";
import { currentCode, currentDraft, currentFindings, onDraft } from "./open-draft.js";
import { announceOwnBoards, onOwnBoards, ownOffers } from "./own-boards.js";
import { nameOffered, nameStatus } from "./words.js";

const LONGEST_TITLE = 40;

export function offerOffering() {
  const [dialog, form] = [byId("offer-dialog", HTMLDialogElement), byId("offer-form", HTMLFormElement)];
  const fields = { title: byId("offer-title", HTMLInputElement), setter: byId("offer-setter", HTMLInputElement) };
  let code = "";
  onPress(byId("offer"), () => {
    code = currentCode();
    const { title, setter } = creditOf(currentDraft());
    [fields.title.value, fields.setter.value] = [title, setter];
    byId("offer-error").textContent = "";
    showLength();
    dialog.showModal();
  });
  const showLength = () => {
    const length = [...creditOf({ title: fields.title.value }).title].length;
    const words = t("{length} of {most} characters", { length, most: LONGEST_TITLE });
    byId("offer-length").textContent = words;
    byId("offer-length").className = length > LONGEST_TITLE ? "error" : "soft";
    fields.title.setCustomValidity(length > LONGEST_TITLE ? words : "");
  };
  fields.title.addEventListener("input", showLength);
  onPress(byId("offer-cancel"), () => dialog.close());
  onSend(form, async () => {
    const credit = creditOf({ title: fields.title.value, setter: fields.setter.value });
    await becomePlayer();
    const offer = await post("my-boards/offers/", { account: playerId(), code, ...credit });
    rememberOwn("own-offers", [...ownOffers().filter((other) => other.code !== offer.code), offer]);
    dialog.close();
    announceOwnBoards();
    byId("to-my-boards").focus({ preventScroll: true });
  });
  onDraft("change", show);
  onDraft("findings", show);
  onOwnBoards(show);
  show();
}

function show() {
  const offer = ownOffers().find(({ code }) => code === currentCode());
  const findings = currentFindings();
  byId("offer").hidden = Boolean(offer) || findings?.status !== "unique" || !findings.board.difficulty;
  byId("offered").textContent = offer ? [nameStatus(offer), nameOffered(offer)].filter(Boolean).join(" · ") : "";
}
