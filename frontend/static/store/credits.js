// The titles and setters of the linked boards that were played last. A save holds neither.

/** @import {Credit} from "../game/credit.js" */
import { creditOf } from "../game/credit.js";
import { recallOwn, rememberOwn } from "./personal.js";

const KEPT = 100;

/** @param {string} code */
export function recallCredit(code) {
  return creditOf(new Map(credits()).get(code) ?? {});
}

/** @param {string} code @param {Credit} credit */
export function rememberCredit(code, credit) {
  rememberOwn("credits", [...credits().filter(([other]) => other !== code), [code, credit]].slice(-KEPT));
}

/** @returns {[code: string, credit: Credit][]} */
function credits() {
  return recallOwn("credits", []);
}
