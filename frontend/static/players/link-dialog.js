// The QR code and the typed code that let another device in.

import { post } from "../api.js";
import { byId } from "../dom.js";
import { qrCode, warnIfLocal } from "../pages/parts/invite.js";
import { copy } from "../pages/parts/sharing.js";
import { route, unprefixed } from "../routes.js";
import { becomePlayer } from "../store/account.js";
import { syncNow } from "../store/sync.js";
import { t } from "../words.js";

const LASTS = 10 * 60_000;
let ending = 0;

/** Throws if the server gives no token. @param {HTMLDialogElement} dialog */
export async function showLink(dialog) {
  await becomePlayer();
  syncNow(); // So that the other device finds everything.
  const { token } = await post("me/device-link/", {});
  const page = unprefixed(route("device_link"));
  byId("typing").textContent = t("Or open {address} there, and type:", { address: location.origin + page });
  byId("code").textContent = token.replace(/(.{5})(.{4})/, "$1-$2-");
  byId("copy").onclick = () => copy(`${location.origin}${page}#${token}`, byId("copy"));
  byId("qr").replaceChildren();
  warnIfLocal(byId("link-note"));
  dialog.showModal();
  clearTimeout(ending);
  ending = window.setTimeout(() => dialog.close(), LASTS);
  byId("qr").replaceChildren(
    (await qrCode(`${page}#${token}`)) ?? t("The QR code did not load. The link still works."),
  );
}
