// The dialog that sends a challenge. All is ready before its button is pressed, since a phone shares only during a tap.

import { button, make } from "../dom.js";
import { fitsInLink } from "../game/code.js";
import { download, hasShareSheet, share } from "../pages/parts/sharing.js";
/** @import {Challenge, Figures} from "./challenge.js" */
import { unprefixed } from "../routes.js";
import { recallOwn, rememberOwn } from "../store/personal.js";
import { t } from "../words.js";
import { cleanNickname, LONGEST_NICKNAME, writeChallenge } from "./challenge.js";

/** @typedef {import("../pages/solving/board.js").Context & {summary: string}} Context */
/** @typedef {Figures & {id: string} | null} Mine Null for a solve with no time that counts. */

/** @param {Context} context @param {Mine} mine @param {Challenge} [rival] Whom this answers. */
export function openSender(context, mine, rival) {
  if (document.getElementById("send-challenge")) return;
  const dialog = make("dialog", { id: "send-challenge", "aria-labelledby": "send-title" });
  const title = rival ? t("Send your time back") : t("Challenge a friend");
  dialog.append(
    make(
      "div",
      {},
      make("h2", { id: "send-title", tabindex: -1, autofocus: true }, title),
      ...(fitsInLink(context) ? asLink(context, mine, rival) : asFile(context)),
      button("×", () => dialog.close(), { class: "icon close", "aria-label": t("Close") }),
    ),
  );
  dialog.addEventListener("pointerdown", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

/** @param {Context} context @param {Mine} mine @param {Challenge} [rival] */
function asLink(context, mine, rival) {
  const nickname = make("input", {
    maxlength: LONGEST_NICKNAME,
    autocomplete: "off",
    dir: "auto",
    enterkeyhint: "send",
  });
  nickname.value = recallOwn("nickname", "");
  const address = make("input", { readonly: true, translate: "no" });
  const showAddress = () => {
    const challenge = mine ? writeChallenge({ ...mine, nickname: nickname.value }) : "";
    address.value =
      location.origin + unprefixed(context.link) + (context.credit ? challenge.replace("?", "&") : challenge);
  };
  showAddress();
  nickname.addEventListener("input", () => {
    rememberOwn("nickname", cleanNickname(nickname.value) || null);
    showAddress();
  });
  address.addEventListener("focus", () => address.select());
  const send = make("button", { class: "primary" }, hasShareSheet() ? t("Send") : t("Copy the challenge"));
  const form = make(
    "form",
    {},
    ...(mine ? [make("label", {}, t("Your nickname, if you like"), nickname)] : []),
    make("label", {}, t("The link"), address),
    make("div", { class: "row even" }, send),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    share(`${invitation(context, mine, rival)}\n${address.value}`, send);
  });
  const about = !mine
    ? t("This solve has no time that counts, so the link holds only the board.")
    : rival
      ? t("Your friend will see both results side by side. Anyone else can try to beat your time.")
      : t("Your friend gets this board, covered, with your time to beat. They need no account.");
  return [make("p", { class: "soft" }, about), form];
}

/** @param {Context} context */
function asFile({ code, credit }) {
  const about = t("This board is too big for a link. Send it as a file, with your time. It opens on the Create page.");
  const save = button(t("Save the board"), () => download("board.txt", `${code}${credit?.query ?? ""}\n`), {
    class: "primary",
  });
  return [make("p", { class: "soft" }, about), make("div", { class: "row even" }, save)];
}

/** @param {Context} context @param {Mine} mine @param {Challenge} [rival] */
function invitation({ summary }, mine, rival) {
  const words = !mine ? t("Can you solve this one?") : rival ? t("I took your challenge.") : t("Can you beat that?");
  return `${summary}\n${words}`;
}
