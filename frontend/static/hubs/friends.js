// Races, a player's groups, and the way to classes.

import { asApiError, get, post } from "../api.js";
import { byId, onPress } from "../dom.js";
import { groupPath, listCard } from "../groups/cards.js";
import { lastNickname, rememberNickname } from "../groups/memory.js";
import { ownDayQuery } from "../groups/own-day.js";
import { newId } from "../ids.js";
import { onSend } from "../pages/parts/api-forms.js";
import { sayWhileOffline } from "../pages/parts/connection.js";
import { redraw } from "../pages/parts/redraw.js";
import { keepLoading, turns } from "../pages/parts/refreshing.js";
import { startShell } from "../pages/shell.js";
import { joinByCode } from "../races/code-form.js";
import { offerRace } from "../races/new-race-dialog.js";
import { followOpenRaces } from "../races/open-races.js";
import { findPlayer } from "../store/account.js";
import { t } from "../words.js";

const begin = turns();
const dialog = byId("create-dialog", HTMLDialogElement);

async function load() {
  const isLatest = begin();
  try {
    const { groups } = (await findPlayer()) ? await get("groups/", { query: ownDayQuery() }) : { groups: [] };
    if (!isLatest()) return;
    redraw(byId("groups"), groups, () => groups.map(listCard));
    show(groups.length > 0);
  } catch (error) {
    const { code, message } = asApiError(error);
    if (!isLatest()) return;
    if (code === "signed_out") return show(false);
    byId("groups-note").textContent = [message, t("Groups need a connection.")].join(" ");
    byId("retry").hidden = byId("ways").hidden = false;
  }
}

/** @param {boolean} hasGroups */
function show(hasGroups) {
  byId("groups").hidden = byId("new-group").hidden = !hasGroups;
  byId("no-groups").hidden = hasGroups;
  byId("groups-note").textContent = "";
  byId("retry").hidden = true;
  byId("ways").hidden = false;
}

function offerToMake() {
  const [name, nickname] = ["create-name", "create-nickname"].map((id) => byId(id, HTMLInputElement));
  const key = newId(); // If an answer is lost, sending again makes no second group.
  nickname.value ||= lastNickname();
  onSend(byId("create", HTMLFormElement), async () => {
    const { id } = await post("groups/", { name: name.value, nickname: nickname.value, key });
    rememberNickname(nickname.value);
    dialog.close();
    name.value = "";
    location.assign(`${groupPath(id)}#invite`);
  });
  dialog.showModal();
}

startShell();
joinByCode();
sayWhileOffline(byId("race-note"), t("Races need a connection."));
onPress(byId("start-race"), () => offerRace());
for (const id of ["new-group", "first-group"]) onPress(byId(id), offerToMake);
onPress(byId("create-cancel"), () => dialog.close());
onPress(byId("retry"), load);
keepLoading(load);
followOpenRaces(byId("open-races"));
