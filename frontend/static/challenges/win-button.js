// Share, in the win sheet, sends a challenge. Its code is loaded at the first move, so a first visit does without.

import { byId } from "../dom.js";
import { late } from "../late.js";
import { onSolved } from "../pages/solving/solved.js";

export function offerChallenges() {
  onSolved((solved) => {
    const [button, plainly] = [byId("share"), byId("share").onclick];
    const sender = load().then((loaded) => !solved.signal.aborted && loaded?.offerChallenge(solved));
    button.onclick = async (event) => ((await sender) || plainly)?.call(button, event);
  }, load);
}

/** Resolves to null with no network, unless the service worker has them. */
async function load() {
  const challenges = await late(import("./sheet.js")).catch(() => null);
  await challenges?.prepare();
  return challenges;
}
