// An assignment as its teacher follows it, during a lesson or afterwards.

/** @import {Schemas} from "../api.js" */
import { get, orNull, post } from "../api.js";
import { byId, make, onPress, readJson } from "../dom.js";
import { ask } from "../pages/parts/asking.js";
import { named, nameTag } from "../pages/parts/people.js";
import { setText } from "../pages/parts/redraw.js";
import { keepLoading, turns } from "../pages/parts/refreshing.js";
import { startShell } from "../pages/shell.js";
import { apiAddress, route } from "../routes.js";
import { t, tn } from "../words.js";
import { showTrouble } from "./absent.js";
import { offerAssignment, offerTerms } from "./assignment-form.js";
import { nameDue } from "./due.js";
import { cellAt, drawGrid, moveByArrows } from "./grid.js";
import { assignmentPath, classPath } from "./paths.js";
import { WorkPanel } from "./work-panel.js";

/** With a pupil's own wait of four seconds, the grid is under ten behind. */
const EVERY = 3000;
const HARDEST_EVERY = 30_000;

/** @type {{class_id: string, assignment_id: string}} */
const parts = readJson();
const begin = turns();
const table = byId("grid", HTMLTableElement);
const panel = new WorkPanel(parts);
/** @type {Schemas["Grid"] | undefined} */
let grid;
let drawn = "";
let hardest = { judged: "", at: -Infinity };

async function load() {
  const isLatest = begin();
  try {
    const reply = await get("classes/{class_id}/assignments/{assignment_id}/", { parts, seconds: 6 });
    if (!isLatest()) return;
    grid = reply;
    draw(reply);
    showTrouble(null);
    askForHardest(reply);
  } catch (error) {
    if (isLatest()) showTrouble(error);
  }
}

/** @param {Schemas["Grid"]} grid */
function draw(grid) {
  const { title, class_name, pupils } = grid;
  const finished = pupils.filter(({ boards }) => boards.every(({ status }) => status === "solved")).length;
  const stuck = pupils.filter((pupil) => pupil.stuck).length;
  const facts = [nameDue(grid), t("{finished} of {total} finished", { finished, total: pupils.length })];
  if (stuck) facts.push(tn("{count} is stuck", "{count} are stuck", stuck));
  setText(byId("facts"), facts.join(" · "));
  panel.follow(grid);
  // Seconds alone change nothing that is shown, and a redrawing would take the cell from under a finger.
  const shown = JSON.stringify(grid, (name, value) => (name === "seconds" ? Math.floor(value / 60) : value));
  if (shown === drawn) return;
  drawn = shown;
  byId("title").replaceChildren(nameTag(title));
  byId("to-class").replaceChildren(nameTag(class_name));
  drawGrid(table, grid);
  markOpenCell();
}

function markOpenCell() {
  table.querySelector("[aria-current]")?.removeAttribute("aria-current");
  if (panel.dialog.open) cellAt(table, panel.place)?.setAttribute("aria-current", "true");
}

/** @param {Schemas["Grid"]} grid */
async function askForHardest({ pupils }) {
  const judged = String(pupils.flatMap(({ boards }) => boards).reduce((sum, { right }) => sum + right, 0));
  if (judged === hardest.judged || performance.now() - hardest.at < HARDEST_EVERY) return;
  hardest.at = performance.now();
  const reply = await orNull(get("classes/{class_id}/assignments/{assignment_id}/hardest/", { parts }));
  if (!reply) return;
  hardest = { ...hardest, judged };
  /** @type {Record<string, string>} */
  const lines = {
    only_fit: t("Hardest for the class: seeing that a clue has room for just one patch."),
    only_reach: t("Hardest for the class: seeing that only one clue can reach a cell."),
    shared_cells: t("Hardest for the class: finding the cells that a clue covers whichever way it lies."),
    area_count: t("Hardest for the class: subtracting to find a missing number."),
    look_ahead: t("Hardest for the class: seeing that a patch would leave a cell stranded."),
    chain: t("Hardest for the class: following an idea for several steps."),
  };
  const { technique } = reply;
  if (!technique) return byId("hardest").replaceChildren();
  const href = route("lesson", { slug: technique === "chain" ? "look-ahead" : technique.replace("_", "-") });
  byId("hardest").replaceChildren(make("a", { href }, lines[technique]));
}

function askToDelete() {
  const title = t("Delete {group}?", { group: named(grid?.title ?? "") });
  const cost = t("It leaves the pupils’ lists, and its grid is gone. They keep what they have played.");
  ask(
    { title, cost, yes: t("Delete it"), isGrave: true },
    () => location.replace(classPath(parts.class_id)),
    () => post("classes/{class_id}/assignments/{assignment_id}/delete/", {}, { parts }),
  );
}

startShell();
const menu = byId("manage-dialog", HTMLDialogElement);
byId("to-class", HTMLAnchorElement).href = classPath(parts.class_id);
byId("download", HTMLAnchorElement).href = apiAddress(
  `classes/${parts.class_id}/assignments/${parts.assignment_id}/xlsx/`,
);
byId("booklet", HTMLAnchorElement).href = `${assignmentPath(parts.class_id, parts.assignment_id)}booklet/`;
onPress(byId("manage"), () => menu.showModal());
onPress(byId("set-homework"), () => offerAssignment(parts.class_id));
onPress(byId("change"), () => {
  menu.close();
  if (grid) offerTerms(parts, grid, load);
});
onPress(byId("delete"), askToDelete);
table.addEventListener("click", ({ target }) => {
  const place = target instanceof Element && target.getAttribute("data-cell");
  if (place && grid) panel.open(place, grid);
  markOpenCell();
});
panel.dialog.addEventListener("close", markOpenCell);
keepLoading(load, EVERY);
moveByArrows(table);
