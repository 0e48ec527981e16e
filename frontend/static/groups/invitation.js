// An invitation to a group: a nickname, and one press.

import { asApiError, post } from "../api.js";
import { byId, readJson } from "../dom.js";
import { onSend } from "../pages/parts/api-forms.js";
import { startShell } from "../pages/shell.js";
import { becomePlayer } from "../store/account.js";
import { syncNow } from "../store/sync.js";
import { wait } from "../wait.js";
import { groupPath } from "./cards.js";
import { lastNickname, rememberNickname } from "./memory.js";
import { ownDayQuery } from "./own-day.js";

const SYNC_PATIENCE = 4000;
const nickname = byId("nickname", HTMLInputElement);

async function join() {
  try {
    await becomePlayer();
    const { id } = await post("groups/join/", {
      invite: readJson().invite,
      nickname: nickname.value,
      ...ownDayQuery(),
    });
    rememberNickname(nickname.value);
    // Today's solve should be on the first table that they see. If it is slow, that page catches up.
    await Promise.race([syncNow(), wait(SYNC_PATIENCE)]);
    location.replace(groupPath(id)); // The invitation leaves the history, so Back does not return to it.
  } catch (error) {
    byId("was-you").hidden = asApiError(error).code !== "nickname_taken";
    throw error;
  }
}

startShell();
nickname.value ||= lastNickname();
onSend(byId("join", HTMLFormElement), join);
document.querySelector("#join button")?.removeAttribute("disabled");
