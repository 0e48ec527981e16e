// Ways to bring a friend to a board.

import { byId, onPress } from "../dom.js";
import { route } from "../routes.js";
import { t } from "../words.js";
import { share } from "./parts/sharing.js";
import { startShell } from "./shell.js";

startShell();
onPress(byId("invite"), () => {
  const words = t("Can you solve today’s {site} faster than I can?", { site: document.body.dataset.site ?? "" });
  share(`${words}\n${location.origin}${route("today")}`, byId("invite"));
});
