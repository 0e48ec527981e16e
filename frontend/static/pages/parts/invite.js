// The dialog that hands out a link, with its QR code. Its markup is parts/invite.html, and its styles invite.css.

import { orNull, post } from "../../api.js";
import { byId, makeSvg, partsOf } from "../../dom.js";
import { unprefixed } from "../../routes.js";
import { t } from "../../words.js";
import { copy, hasShareSheet, share } from "./sharing.js";

const MARGIN = 4; // Scanners need this many light squares all round.

/** @param {string} path @param {string} words What is sent ahead of the link. */
export async function openInvite(path, words) {
  const dialog = byId("invite-dialog", HTMLDialogElement);
  const { note, qr, link, send, copy: copyButton } = partsOf(dialog);
  const address = location.origin + unprefixed(path);
  if (link.textContent !== address) qr.replaceChildren();
  link.textContent = address;
  warnIfLocal(note);
  send.hidden = !hasShareSheet();
  copyButton.classList.toggle("primary", send.hidden);
  send.onclick = () => share(`${words}\n${address}`, send);
  copyButton.onclick = () => copy(address, copyButton);
  if (!dialog.open) dialog.showModal();
  if (qr.firstElementChild) return;
  const picture = await qrCode(path);
  if (link.textContent === address) qr.replaceChildren(picture ?? t("The QR code did not load. The link still works."));
}

/** A host on a laptop would otherwise hand out an address that leads each guest to their own device. @param {HTMLElement} line */
export function warnIfLocal(line) {
  if (!["localhost", "127.0.0.1", "[::1]"].includes(location.hostname)) return;
  line.textContent = t("Only this computer can open this address.");
  line.classList.replace("soft", "error");
}

/** The QR code of an address on this site, or null if the server does not answer. @param {string} path */
export async function qrCode(path) {
  const { rows } = (await orNull(post("qr/", { path: unprefixed(path) }))) ?? {};
  if (!rows) return null;
  const side = rows.length + 2 * MARGIN;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index + MARGIN} ${y + MARGIN}h${run[0].length}v1h-${run[0].length}z`),
  );
  const attributes = {
    class: "qr",
    viewBox: `0 0 ${side} ${side}`,
    role: "img",
    "aria-label": t("QR code of the link"),
  };
  return makeSvg("svg", attributes, makeSvg("path", { d: runs.join("") }));
}
