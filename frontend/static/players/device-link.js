// The page that a device link opens. It shows whose progress it is, and uses the link only when asked to.

import { post } from "../api.js";
import { byId, make } from "../dom.js";
import { onSend } from "../pages/parts/api-forms.js";
import { startShell } from "../pages/shell.js";
import { route } from "../routes.js";
import { me } from "../store/account.js";
import { finishSync } from "../store/sync.js";
import { t } from "../words.js";
import { describeProgress } from "./summary.js";

const [enter, use] = ["enter", "use"].map((id) => byId(id, HTMLFormElement));
const typed = byId("typed", HTMLInputElement);

async function showWhose() {
  const token = typed.value;
  const { player, email, progress } = await post("me/device-link/preview/", { token });
  const name = email ?? progress.nickname;
  byId("whose").replaceChildren(name ? make("bdi", { translate: "no" }, name) : t("A guest"));
  byId("progress").textContent = describeProgress(progress).join(" · ") || t("Nothing has been played yet.");
  const { user } = me();
  const isDisplaced = user && user.id !== player.id;
  byId("displaces").textContent = isDisplaced ? t("This signs {email} out here.", { email: user.email }) : "";
  [enter.hidden, use.hidden] = [true, false];
  byId("whose").focus();
  onSend(use, async () => {
    await finishSync();
    use.dataset.sent = ""; // This page leaves by itself, so nothing is to reload it.
    await post("me/device-link/use/", { token });
    location.replace(route("today"));
  });
}

function takeFromAddress() {
  if (location.hash.length < 2) return;
  typed.value = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  [enter.hidden, use.hidden] = [false, true];
  enter.requestSubmit();
}

startShell();
onSend(enter, showWhose);
window.addEventListener("hashchange", takeFromAddress);
takeFromAddress();
