// The ways to take a board away: to play it, as a link, and in each format.

/** @import {Credit} from "../game/credit.js" */
/** @import {Findings} from "./findings.js" */
import { byId, enable, make, setAttributes } from "../dom.js";
import { LONGEST_LINKED_CODE } from "../game/code.js";
import { writeCredit } from "../game/credit.js";
import { copy, download } from "../pages/parts/sharing.js";
import { route, unprefixed } from "../routes.js";
import { t } from "../words.js";

const WITHOUT_CREDIT = ["code", "puzzlink", "tatham"];

/** @param {Findings | null} findings @param {Credit} credit */
export function showExports(findings, credit) {
  byId("take-away").hidden = !findings;
  byId("playable").hidden = !findings?.solutions.length;
  if (!findings) return;
  showLink(findings.board.code, credit);
  const select = byId("format", HTMLSelectElement);
  select.onchange = () => showFormat(select.value, findings, credit);
  showFormat(select.value, findings, credit);
}

/** @param {string} code @param {Credit} credit */
function showLink(code, credit) {
  const href = route("board", { code }) + writeCredit(credit);
  const isLinkable = code.length <= LONGEST_LINKED_CODE;
  setAttributes(byId("play"), { href });
  byId("copy-link").hidden = !isLinkable;
  byId("too-long").hidden = isLinkable;
  byId("copy-link").onclick = () => copy(location.origin + unprefixed(href), byId("copy-link"));
}

/** @param {string} wanted @param {Findings} findings @param {Credit} credit */
function showFormat(wanted, { exports, title, setter }, credit) {
  const { format, text, refused } = exports.find((entry) => entry.format === wanted) ?? exports[0];
  const attributes = { readonly: true, translate: "no", rows: 4, "aria-label": t("The board in that format") };
  // The server writes the exports, so they wait for it after a new title.
  const isFresh = title === credit.title && setter === credit.setter;
  byId("exported").replaceChildren(
    text === null ? make("p", { class: "soft" }, refused ?? "") : make("textarea", attributes, isFresh ? text : ""),
  );
  byId("no-credit").hidden = text === null || !writeCredit(credit) || !WITHOUT_CREDIT.includes(format);
  const [copying, saving] = [byId("copy-export"), byId("save-export")];
  for (const action of [copying, saving]) {
    action.hidden = text === null;
    enable(action, isFresh);
  }
  copying.onclick = () => isFresh && copy(text ?? "", copying);
  saving.onclick = () => isFresh && download(`${fileName(credit)}.${format === "json" ? "json" : "txt"}`, `${text}\n`);
}

/** Letters and digits alone, which every system takes. @param {Credit} credit */
function fileName({ title }) {
  return title.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "board";
}
