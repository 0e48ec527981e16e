// A class: its homework, its pupils and its teachers.

/** @import {Schemas} from "../api.js" */
import { get } from "../api.js";
import { button, byId, make, onPress, readJson } from "../dom.js";
import { nameTag } from "../pages/parts/people.js";
import { redraw } from "../pages/parts/redraw.js";
import { keepLoading, turns } from "../pages/parts/refreshing.js";
import { startShell } from "../pages/shell.js";
import { followGroupRace } from "../races/open-races.js";
import { t, tn } from "../words.js";
import { showTrouble } from "./absent.js";
import { offerAssignment } from "./assignment-form.js";
import { ClassChanges } from "./class-changes.js";
import { nameDue } from "./due.js";
import { assignmentPath, cardsPath } from "./paths.js";

/** @type {{class_id: string}} */
const parts = readJson();
const begin = turns();
const changes = new ClassChanges(parts.class_id, load);

async function load() {
  const isLatest = begin();
  try {
    const found = await get("classes/{class_id}/", { parts });
    if (!isLatest()) return;
    draw(found);
    showTrouble(null);
  } catch (error) {
    if (isLatest()) showTrouble(error);
  }
}

/** @param {Schemas["Class"]} found */
function draw(found) {
  const { name, pupils, removed, assignments } = found;
  changes.follow(found);
  showRace({ nickname: "", isClass: true, hasPrimary: true });
  byId("class-name").replaceChildren(nameTag(name));
  byId("class-size").textContent = tn("{count} pupil", "{count} pupils", pupils.length);
  byId("no-homework").hidden = assignments.length > 0;
  byId("removed-part").hidden = !removed.length;
  redraw(byId("assignments"), assignments, () => assignments.map(assignmentRow));
  redraw(byId("pupils"), pupils, () =>
    pupils.map((pupil) => {
      const open = button("", () => changes.openPupil(pupil), { class: "pupil-chip" });
      open.append(nameTag(pupil.name));
      return make("li", {}, open);
    }),
  );
  redraw(byId("removed"), removed, () =>
    removed.map((pupil) =>
      make(
        "li",
        {},
        make("div", {}, nameTag(pupil.name)),
        button(t("Bring back"), () => changes.restore(pupil)),
      ),
    ),
  );
}

/** @param {Schemas["ListedAssignment"]} assignment */
function assignmentRow(assignment) {
  const { id, title, finished, pupils } = assignment;
  const facts = [nameDue(assignment), t("{finished} of {total} finished", { finished, total: pupils })];
  const link = { class: "listed", href: assignmentPath(parts.class_id, id) };
  return make("li", {}, make("a", link, make("b", {}, nameTag(title)), make("small", {}, facts.join(" · "))));
}

startShell();
const showRace = followGroupRace(parts.class_id);
byId("new-race", HTMLFormElement).querySelector("[value=watch]")?.setAttribute("checked", "");
byId("print-cards", HTMLAnchorElement).href = cardsPath(parts.class_id);
onPress(byId("set-homework"), () => offerAssignment(parts.class_id));
keepLoading(load, 30_000);
