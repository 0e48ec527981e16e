// Joining a group, and going to it.

import { asApiError, post } from "../api.js";
import { named, withNames } from "../pages/parts/people.js";
import { route } from "../routes.js";
import { isGuest, me, refreshMe } from "../store/account.js";
import { finishSync } from "../store/sync.js";
import { wait } from "../wait.js";
import { t } from "../words.js";
import { groupPath } from "./cards.js";
import { acceptedInvitation, dropInvitation, holdsInvitation } from "./held-invitation.js";
import { leaveRefusal, rememberNickname } from "./memory.js";

const SYNC_PATIENCE = 4000;

/** The invitation leaves the history, so Back does not return to it. @param {string} invite @param {string} nickname */
export async function acceptInvitation(invite, nickname) {
  const { id } = await post("groups/join/", { invite, nickname });
  dropInvitation();
  rememberNickname(nickname);
  // A daily that was solved as a guest should be on the first table they see. If it is slow, that page catches up.
  await Promise.race([finishSync(), wait(SYNC_PATIENCE)]);
  location.replace(groupPath(id));
}

/** Join the group that this player accepted before signing in. True if that takes them to another page. @param {HTMLElement} status */
export async function finishJoining(status) {
  if (isGuest() || !holdsInvitation()) return false;
  if (!me().user) await refreshMe();
  const held = acceptedInvitation(me().user?.email ?? "");
  if (!held) return false;
  const { invite, name, nickname } = held;
  status.replaceChildren(withNames(t("Joining {group}…", { group: named(name) })));
  try {
    if (nickname) return await acceptInvitation(invite, nickname).then(() => true);
  } catch (error) {
    leaveRefusal({ nickname, reason: asApiError(error).message });
  }
  dropInvitation();
  location.replace(route("invitation", { invite })); // It asks for what is missing.
  return true;
}
