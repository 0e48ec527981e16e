// The numbered collections, by the name that a save's mode gives them. puzzles/collections.py is the server's table.

import { t } from "../words.js";

/** `isBySize`: it is too long to fetch whole, and is in the order of its boards' scores. */
const TRAITS = [
  {
    collection: "catalog",
    section: /** @type {const} */ ("catalog"),
    isBySize: false,
    name: () => t("Catalog"),
    numbered: (/** @type {number} */ number) => t("Catalog No. {number}", { number }),
  },
  {
    collection: "library",
    section: /** @type {const} */ ("shikaku"),
    isBySize: true,
    name: () => t("Shikaku"),
    numbered: (/** @type {number} */ number) => t("Shikaku No. {number}", { number }),
  },
  {
    collection: "masters",
    section: /** @type {const} */ ("masters"),
    isBySize: false,
    name: () => t("Masters"),
    numbered: (/** @type {number} */ number) => t("Masters No. {number}", { number }),
  },
];

export const COLLECTIONS = TRAITS.map(({ collection }) => collection);

/** @param {string} name A collection's, as a save or an address has it. */
export function ofCollection(name) {
  return TRAITS.filter(({ collection, section }) => name === collection || name === section)[0];
}
