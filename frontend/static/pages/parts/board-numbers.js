// Board numbers as a teacher would write them: "12, 15-18", "No. 3 and 7 to 9", or the same in full-width digits.

import { t, tn } from "../../words.js";

const DASH = /\s*(?:[-‐‑‒–—−~〜ー]+|\.{2,}|\b(?:to|through|bis|al?)\b|から)\s*/gi;
const FILLER = /\b(?:nos?|nr|and|und|y)(?![a-z])\.?|[#&+,;、。と]|\.(?!\d)/gi;

/**
 * The numbers in the order given, each once, or what is wrong with the text.
 * @param {string} text @param {number} most @returns {{numbers: number[], problem?: string}}
 */
export function readNumbers(text, most) {
  const parts = text.normalize("NFKC").replace(DASH, "-").replace(FILLER, " ").replace(/-\s+/g, "-").match(/\S+/g);
  const refuse = (/** @type {string} */ problem) => ({ numbers: [], problem });
  if (!parts) return refuse(t("Type the boards’ numbers, such as 12, 15-18."));
  /** @type {Set<number>} */
  const numbers = new Set();
  for (const part of parts) {
    const [, first, last = first] = part.match(/^(\d{1,6})(?:-(\d{1,6}))?$/) ?? [];
    const [from, to] = [Number(first), Number(last)];
    if (!from || !to) return refuse(t("“{text}” is not a board’s number, or a range such as 15-18.", { text: part }));
    if (to < from) return refuse(t("“{text}” runs backwards. Put the lower number first.", { text: part }));
    for (let number = from; number <= to && numbers.size <= most; number++) numbers.add(number);
    if (numbers.size > most) return refuse(tn("Give at most {count} board.", "Give at most {count} boards.", most));
  }
  return { numbers: [...numbers] };
}
