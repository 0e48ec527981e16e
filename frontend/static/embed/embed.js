// A board in another site's page. It has no player, and works with cookies and storage blocked.

/** @import {State} from "../table/table.js" */
import { orNull, post } from "../api.js";
import { byId, onPress, readJson } from "../dom.js";
import { readStored } from "../game/checks.js";
import { decode } from "../game/code.js";
import { Game } from "../game/game.js";
import { merge, newSave, ranked } from "../game/saves.js";
import { promptFor } from "../pages/solving/prompt.js";
import { againstPar } from "../pages/solving/times.js";
import { recall, remember } from "../store/local.js";
import { Stopwatch } from "../store/stopwatch.js";
import { offerHintAndCheck } from "../table/hints.js";
import { Table } from "../table/table.js";
import { formatTime, t, tn } from "../words.js";

const MOST_KEPT = 20;
/** @type {import("../game/saves.js").Origin & {link: string, par?: number, is_preview: boolean}} */
const page = readJson();
/** @returns {import("../game/saves.js").Save[]} */
const keptSaves = () => (page.is_preview ? [] : [...recall("embedded", [])].flatMap((one) => readStored(one) ?? []));
const isOfAnotherBoard = (/** @type {{code: string}} */ { code }) => code !== page.code;
const save = keptSaves().find(({ code }) => code === page.code) ?? newSave(page, Date.now());
const [game, stopwatch, root] = [new Game(decode(page.code), Date.now), new Stopwatch(), byId("table")];
game.load(save.logs[0].moves);
stopwatch.set(save.logs[0].elapsed);
const prompt = promptFor({ game, stopwatch, save }, root);
const table = new Table(root, game, { prompt, signal: new AbortController().signal });
const sheet = byId("win", HTMLDialogElement);

/** Only the sites that may frame this page can hear it. @param {string} type @param {object} news */
function tellParent(type, news) {
  window.parent.postMessage({ type: `tatami:${type}`, ...news }, "*");
}

/** @param {"started" | "solved"} event */
function count(event) {
  if (!page.is_preview) orNull(post(/** @type {"embed/plays/"} */ ("plays/"), { event }, { outlivesPage: true }));
}

/** The link holds the work too, since a frame's storage is apart from the site's own. */
function keep() {
  save.logs = [{ moves: game.moves, elapsed: stopwatch.read() }];
  if (!save.logs[0].elapsed || page.is_preview) return;
  const kept = keptSaves();
  // Another tab may have gone further.
  const all = merge(save, kept.find(({ code }) => code === page.code) ?? save);
  const best = { ...all, logs: ranked(game.board, all.logs).slice(0, 1) };
  remember("embedded", [...kept.filter(isOfAnotherBoard), best].slice(-MOST_KEPT));
  byId("onward", HTMLAnchorElement).hash = `solve=${encodeURIComponent(JSON.stringify(best))}`;
}

/** @param {State["cover"]} cover */
function setCover(cover) {
  table.gestures.cancel();
  stopwatch.run(!cover && !game.position.over);
  table.update({ cover: game.position.over ? null : cover, time: formatTime(stopwatch.read()) });
  root.classList.toggle("over", game.position.over);
  keep();
}

function uncover() {
  if (!stopwatch.read()) {
    save.opened = Date.now();
    count("started");
  }
  setCover(null);
  table.focus();
}

function pause() {
  if (stopwatch.running) setCover("paused");
}

function showWin() {
  const [elapsed, { hints }] = [stopwatch.read(), game.position];
  byId("win-title").textContent = t("Solved in {time}", { time: formatTime(elapsed) });
  const aids = hints ? tn("{count} hint", "{count} hints", hints) : t("no hints");
  byId("win-facts").textContent = [...(page.par ? [againstPar(elapsed, page.par)] : []), aids].join(" · ");
  sheet.open = true; // show() would take the focus, and the page around would scroll to it.
}

offerHintAndCheck(table);
table.update({ isNewcomer: Boolean(root.querySelector("[data-part=shapes]")) });
setCover(stopwatch.read() ? "paused" : "start");
if (game.position.solved) showWin();
for (const part of ["start", "uncover"]) table.onPress(part, uncover);
table.onPress("pause", () => (table.state.cover ? uncover() : pause()));
table.onPress("results", showWin);
table.onPress("play-again", () => {
  remember("embedded", keptSaves().filter(isOfAnotherBoard));
  location.reload();
});
game.addEventListener("move", () => {
  if (!game.position.solved) return keep();
  setCover(null);
  table.showPrompt();
  table.view.ripple();
  showWin();
  byId("win-title").focus({ preventScroll: true });
  count("solved");
  tellParent("solved", { seconds: Math.floor(stopwatch.read() / 1000), hints: game.position.hints });
});
for (const type of ["pointerdown", "pointermove", "keydown"])
  document.addEventListener(type, () => stopwatch.noteInput(), { capture: true, passive: true });
setInterval(() => (stopwatch.isIdle() ? setCover("idle") : table.update({ time: formatTime(stopwatch.read()) })), 200);
document.addEventListener("visibilitychange", () => document.hidden && pause());
window.addEventListener("pagehide", pause);
onPress(byId("onward"), pause);
// A reader who scrolls away stops the timer, and can scroll back across the covered board.
new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting || pause()).observe(table.parts.stage);
const tellHeight = () => tellParent("height", { height: Math.ceil(document.body.getBoundingClientRect().height) });
new ResizeObserver(tellHeight).observe(document.body);
window.addEventListener("message", ({ data }) => data?.type === "tatami:ask" && tellHeight());
