// Challenge a friend, in the win sheet. The rest of challenges is loaded at the first move, so a first visit does without.

import { byId } from "../dom.js";
import { onSolved } from "../pages/solving/solved.js";
import { explainInSheet } from "../pages/solving/win.js";
import { t } from "../words.js";

export function offerChallenges() {
  onSolved(({ context, solve, log, time, signal }) => {
    const sender = load().then((loaded) => !signal.aborted && loaded?.offerChallenge(context, solve, log, time));
    const explain = () => explainInSheet(t("Challenges could not be loaded. Reload when you have a connection."));
    byId("challenge").onclick = async () => ((await sender) || explain)();
  }, load);
}

/** Resolves to null with no network, unless the service worker has them. */
async function load() {
  const challenges = await import("./sheet.js").catch(() => null);
  await challenges?.prepare();
  return challenges;
}
