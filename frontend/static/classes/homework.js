// A pupil's homework: the list, and its boards. They share one page, so that it needs no network once it is open.

/** @import {Schemas} from "../api.js" */
import { asApiError, get } from "../api.js";
import { byId, onPress, partsOf } from "../dom.js";
import { fetchAhead } from "../offline/fetch-ahead.js";
import { fetchWalks } from "../offline/walks.js";
import { keepLoading, turns } from "../pages/parts/refreshing.js";
import { keepOffline } from "../pages/shell/install.js";
import { startShell, withProgress } from "../pages/shell.js";
import { openBoard } from "../pages/solving/board.js";
import { followOpenRaces } from "../races/open-races.js";
import { route } from "../routes.js";
import { isPupil, space } from "../store/account.js";
import { want } from "../store/kept.js";
import { recallOwn, rememberOwn } from "../store/personal.js";
import { resultsOn } from "../store/progress.js";
import { syncSoon } from "../store/sync.js";
import { loadKeptHelp } from "../table/fallback.js";
import { t } from "../words.js";
import { nameDue } from "./due.js";
import { drawList, nextIn, placeOf } from "./homework-list.js";

const ASK_EVERY = 15_000;
const TELL_TIME_EVERY = 4000;
const begin = turns();
const root = byId("table");

/** @type {Schemas["Homework"] | undefined} */
let homework;
let mounted = new AbortController();
let shown = "";
let asked = 0;

function inAddress() {
  const [id, number] = location.hash.slice(1).split(".");
  const assignment = homework?.assignments.find((each) => each.id === id);
  const board = assignment?.boards[Number(number) - 1];
  return assignment && board ? { assignment, board, number: Number(number) } : null;
}

function results() {
  return resultsOn(homework?.assignments.flatMap(({ boards }) => boards) ?? []);
}

async function draw() {
  const [found, done] = [inAddress(), await results()];
  if (homework) drawList(homework, done);
  const label = found && nextIn(found.assignment, done, found.number) ? t("Next board") : t("All done");
  for (const id of ["next", "win-next"]) byId(id).textContent = label;
}

async function follow() {
  // A tab that the last child left open must not start their board for this one.
  const isOwn = (history.state?.pupil ?? space()) === space();
  history.replaceState({ pupil: space() }, "", isOwn ? location.href : location.pathname);
  const found = inAddress();
  const place = found ? placeOf(found.assignment, found.number) : "";
  [byId("due").hidden, root.hidden] = [Boolean(found), !found];
  if (found) showTerms(found.assignment, found.number);
  draw();
  if (place === shown) return;
  shown = place;
  mounted.abort();
  mounted = new AbortController();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (!found) return byId("due-title").focus();
  const { signal } = mounted;
  const { code, difficulty } = found.board;
  const context = { code, difficulty, mode: "link", name: found.assignment.title, link: route("board", { code }) };
  const { saved, table } = await openBoard(root, context, signal);
  if (saved.game.position.over && !saved.game.position.solved) saved.playAgain(); // It was shown before it was set.
  if (!saved.game.position.over) saved.write().then(syncSoon);
  table.focus();
  // Time with no move is what tells the teacher that someone is stuck.
  const ticker = setInterval(() => saved.stopwatch.running && syncSoon(), TELL_TIME_EVERY);
  signal.addEventListener("abort", () => clearInterval(ticker));
}

/** @param {Schemas["OwnAssignment"]} assignment @param {number} number */
function showTerms(assignment, number) {
  const parts = partsOf(root);
  const heading = root.querySelector("h1");
  heading?.replaceChildren(assignment.title);
  heading?.setAttribute("translate", "no");
  const place = t("Board {number} of {total}", { number, total: assignment.boards.length });
  byId("subtitle").textContent = [place, nameDue(assignment)].join(" · ");
  root.dataset.timer = assignment.timer ? "shown" : "hidden";
  parts.hint.hidden = !assignment.hints;
  parts.reveal.hidden = parts["copy-link"].hidden = true;
}

async function goOn() {
  const found = inAddress();
  const next = found && nextIn(found.assignment, await results(), found.number);
  location.hash = next ? placeOf(found.assignment, next) : "";
}

async function load() {
  if (performance.now() - asked < ASK_EVERY / 3 && homework && asked) return; // Each sync would ask again.
  asked = performance.now();
  const isLatest = begin();
  try {
    const reply = await get("homework/", { seconds: 40 });
    if (!isLatest() || reply.player.id !== space()) return;
    const isNews = JSON.stringify(reply) !== JSON.stringify(homework);
    homework = reply;
    rememberOwn("homework", reply);
    byId("due-note").textContent = "";
    if (isNews || !isHelpKept) keepHelp(reply);
    follow();
  } catch (error) {
    asked = 0;
    if (!homework) byId("due-note").textContent = asApiError(error).message;
  }
}

let isHelpKept = false;

/** @param {Schemas["Homework"]} homework */
async function keepHelp({ assignments }) {
  const codes = assignments.flatMap(({ hints, boards }) => (hints ? boards.map(({ code }) => code) : []));
  try {
    await Promise.all([want(codes.map((code) => ({ code, owner: space() }))), loadKeptHelp()]);
    isHelpKept = !(await fetchWalks(({ code }) => codes.includes(code)));
  } catch {
    // Then hints need a connection, and say so when they are asked for.
  }
}

if (isPupil()) {
  startShell();
  const kept = /** @type {Schemas["Homework"]} */ (recallOwn("homework", {}));
  if (kept.assignments) homework = kept;
  for (const id of ["next", "win-next"]) onPress(byId(id), goOn);
  document.querySelector(".tabs [aria-current].for-pupils")?.setAttribute("href", "#");
  window.addEventListener("hashchange", follow);
  follow();
  withProgress(draw);
  keepLoading(load, ASK_EVERY);
  followOpenRaces(byId("open-races"));
  keepOffline(route("card"));
  fetchAhead();
} else location.replace(route("card"));
