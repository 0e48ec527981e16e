// An invitation to a group. A signed-in player joins at once, and a guest after signing up or in.

import { byId, make, readJson } from "../dom.js";
import { onSend } from "../pages/parts/api-forms.js";
import { sendFormsOnce } from "../pages/parts/forms.js";
import { startShell } from "../pages/shell.js";
import { route } from "../routes.js";
import { holdInvitation } from "./held-invitation.js";
import { acceptInvitation } from "./join.js";
import { lastNickname, takeRefusal } from "./memory.js";

/** @type {{invite: string, name: string, is_signed_in: boolean}} */
const { invite, name, is_signed_in } = readJson();
const nickname = byId("nickname", HTMLInputElement);

function offerToPlayer() {
  const refusal = takeRefusal();
  nickname.value ||= refusal?.nickname ?? lastNickname();
  byId("join-error").textContent = refusal?.reason ?? "";
  onSend(byId("join", HTMLFormElement), () => acceptInvitation(invite, nickname.value));
}

function offerToGuest() {
  nickname.value ||= lastNickname();
  const hold = (email = "") => holdInvitation({ invite, name, nickname: nickname.value.trim(), email });
  for (const form of document.querySelectorAll("main form")) {
    form.addEventListener("submit", () => {
      const email = form.id === "join" ? byId("email", HTMLInputElement).value.trim().toLowerCase() : "";
      form.querySelector("[name=next]")?.setAttribute("value", hold(email));
      // With no referrer at all a form's Origin is null, and the server refuses it. This sends the site's name alone.
      document.head.append(make("meta", { name: "referrer", content: "strict-origin" }));
    });
  }
  const signIn = byId("sign-in", HTMLAnchorElement);
  signIn.addEventListener("click", () => {
    signIn.href = `${route("account_login")}?next=${encodeURIComponent(hold())}`;
  });
  sendFormsOnce();
}

startShell();
if (is_signed_in) offerToPlayer();
else offerToGuest();
for (const button of document.querySelectorAll("main button")) button.removeAttribute("disabled");
