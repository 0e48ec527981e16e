// Asking the server, and making do with what the device keeps when it fails or is slow.

import { asApiError, unreachable } from "../api.js";
import { late } from "../late.js";
import { t } from "../words.js";
import { failure } from "./message.js";

const PATIENCE = 3000;

/**
 * Whichever answers first, once the server has had its chance. If neither does, the server's failure.
 * Help that is withheld, in a race or for homework, does not come from the device either.
 * @template T, K @param {Promise<T>} asking @param {() => Promise<K | null>} fromKept @returns {Promise<T | K>}
 */
export function orKept(asking, fromKept) {
  const needed = new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE);
    asking.catch(resolve).then(() => clearTimeout(timer));
  });
  const kept = needed.then(async (error) =>
    ["in_play", "homework"].includes(error?.code) ? asking : ((await fromKept()) ?? asking),
  );
  return Promise.any([asking, kept]).catch(() => asking);
}

/** A first visit does without that code. @template T, K @param {Promise<T>} asking @param {(kept: typeof import("./kept-help.js")) => Promise<K | null>} read */
export function orWalk(asking, read) {
  return orKept(asking, async () => read(await loadKeptHelp()));
}

/** The module that shows steps, with its styles. If it cannot be fetched, that fails as a request does. */
export async function loadSteps() {
  const steps = await late(import("./steps.js")).catch(() => Promise.reject(unreachable()));
  await steps.loadStepStyles();
  return steps;
}

/** With the means to show its steps, or not at all. */
export async function loadKeptHelp() {
  return (await Promise.all([late(import("./kept-help.js")), late(import("./steps.js"))]))[0];
}

/** What to say when neither could help. @param {unknown} error */
export function noHelp(error) {
  return failure(asApiError(error), t("Hints and answers for this board are not kept offline. You can play on."));
}
