// Practice: endless positions for one technique, which get harder as the player succeeds.

import { asApiError, orNull } from "../api.js";
import { inputInUse } from "../board/input.js";
import { byId, enable, make, onPress, partsOf, readJson, setAttributes } from "../dom.js";
/** @import {Message} from "../table/message.js" */
/** @import {Dealt} from "./stock.js" */
import { gameNamed } from "../game/games.js";
import { startShell } from "../pages/shell.js";
import { route } from "../routes.js";
import { recallOwn, rememberOwn } from "../store/personal.js";
import { failure, renderMessage } from "../table/message.js";
import { wait } from "../wait.js";
import { t, tn } from "../words.js";
import { Attempt } from "./attempt.js";
import { knownFinds, learnFinds } from "./finds.js";
import { FINDS_TO_CLIMB, rungAfter } from "./ladder.js";
import { Levels } from "./levels.js";
import { Stock } from "./stock.js";
import { weakest } from "./technique-figures.js";

/** How long the first position may wait to learn the player's weakest technique. */
const PATIENCE = 1500;

/** @type {{techniques: {name: string, summary: string, slug: string, games: string[]}[], levels: number}} */
const { techniques, levels } = readJson();
const root = byId("table");
const parts = partsOf(root);
const [techniqueField, gameField] = ["technique", "game"].map((id) => byId(id, HTMLSelectElement));
const stock = new Stock();
const reached = new Levels(
  techniques.flatMap(({ name, games }) => games.map((game) => ({ game, technique: name }))),
  levels,
);
/** @type {Attempt | null} */
let attempt = null;
let dealing = new AbortController();
let hasFailed = false;
let hasBegun = false;
let found = 0;

const chosen = () => techniques.find(({ name }) => name === techniqueField.value) ?? techniques[0];
const topicAt = (/** @type {number} */ level) => ({ game: gameField.value, technique: chosen().name, level });
const ladder = () => ({ game: gameField.value, technique: chosen().name });
const rung = () => reached.on(ladder());

async function start() {
  const heard = Promise.race([reached.exchange(), wait(PATIENCE)]);
  const query = new URLSearchParams(location.search);
  const game = query.get("game") ?? recallOwn("practice-game", "");
  gameField.value = gameNamed(game);
  let technique = query.get("technique");
  // A chain has no positions of its own. It is a longer look ahead.
  if (technique === "chain") technique = "look_ahead";
  if (!techniques.some(({ name }) => name === technique)) {
    say({ tone: "plain", text: t("Finding a position…") });
    await Promise.race([learnFinds(), wait(PATIENCE)]);
    technique = weakest(await knownFinds());
  }
  await heard;
  if (hasBegun) return;
  techniqueField.value = technique ?? "";
  changeTopic();
}

function changeTopic() {
  hasBegun = true;
  const { games, slug } = chosen();
  if (!games.includes(gameField.value)) gameField.value = games[0];
  for (const option of gameField.options) option.disabled = !games.includes(option.value);
  byId("lesson", HTMLAnchorElement).href = route("lesson", { slug });
  deal();
}

/** Keep the choice for a reload. */
function choose() {
  changeTopic();
  history.replaceState(null, "", `?${new URLSearchParams({ technique: chosen().name, game: gameField.value })}`);
}

async function deal() {
  dealing.abort();
  dealing = new AbortController();
  const { signal } = dealing;
  const topic = topicAt(rung().level);
  const hadFocus = parts.stage.contains(document.activeElement) || document.activeElement?.closest(".tools");
  let dealt = stock.take(topic);
  [attempt, hasFailed] = [null, false];
  if (!dealt) {
    parts.stage.replaceChildren();
    parts.zoom.replaceChildren();
    say({ tone: "plain", text: t("Finding a position…") });
    render();
    try {
      await stock.fill(topic, 1); // One comes sooner than a batch.
    } catch (error) {
      if (signal.aborted) return;
      hasFailed = true;
      say(failure(asApiError(error), t("New positions need a connection. Your level is kept.")));
      render();
      return hadFocus && parts.retry.focus();
    }
    dealt = signal.aborted ? undefined : stock.take(topic);
  }
  if (dealt) show(dealt, signal, Boolean(hadFocus));
}

/** @param {Dealt} dealt @param {AbortSignal} signal @param {boolean} takesFocus */
function show(dealt, signal, takesFocus) {
  attempt = new Attempt(root, dealt, { summary: chosen().summary, onPhase, onFound, signal });
  render();
  if (takesFocus && inputInUse() === "keys") attempt.table.focus();
  // Whichever way this one goes, the next is then at hand.
  const next = [true, false].map((unaided) => rungAfter(rung(), unaided, levels).level);
  for (const level of new Set(next)) orNull(stock.fill(topicAt(level)));
}

function onPhase() {
  render();
  // The button that had the focus has just given way to another.
  if (inputInUse() === "keys") parts[attempt?.phase === "done" ? "next" : "tell"].focus();
}

function onFound() {
  if (attempt?.unaided) found += 1;
  const [before, { level }] = [rung().level, record(Boolean(attempt?.unaided))];
  if (level > before) return t("You have reached level {level}.", { level });
  return level < before ? t("The next ones will be a little easier.") : undefined;
}

/** @param {boolean} unaided */
function record(unaided) {
  const next = rungAfter(rung(), unaided, levels);
  reached.reach(ladder(), next);
  return next;
}

/** @param {Message} message */
function say(message) {
  renderMessage(parts, message);
}

function render() {
  const phase = attempt?.phase;
  const { level, run } = rung();
  const place = t("Level {level} of {levels}", { level, levels });
  const tally = tn("{count} found unaided", "{count} found unaided", found);
  byId("subtitle").textContent = found ? `${place} · ${tally}` : place;
  const won = Math.max(0, run);
  const label = t("{won} of {needed} found in a row", { won, needed: FINDS_TO_CLIMB });
  setAttributes(byId("run"), { hidden: false, "aria-label": label });
  byId("run").replaceChildren(
    ...Array.from({ length: FINDS_TO_CLIMB }, (_, n) => make("span", { class: n < won && "won" })),
  );
  for (const part of ["why", "skip"]) enable(parts[part], Boolean(phase));
  parts.why.hidden = phase === "explained";
  parts.tell.hidden = phase !== "explained";
  parts.skip.hidden = phase === "done" || hasFailed;
  parts.next.hidden = phase !== "done";
  parts.retry.hidden = !hasFailed;
}

startShell();
techniqueField.addEventListener("change", choose);
gameField.addEventListener("change", () => {
  rememberOwn("practice-game", gameField.value);
  choose();
});
onPress(parts.why, () => attempt?.explain());
onPress(parts.tell, () => attempt?.showPatch());
onPress(parts.next, deal);
onPress(parts.retry, deal);
// Skip stays where it is, so the second half of a double tap would skip a position that nobody has seen.
parts.skip.addEventListener("click", ({ detail }) => {
  if (!attempt || detail > 1) return;
  record(false);
  deal();
});
// A key that is held down would run through one button after another.
root.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
window.addEventListener("online", () => hasFailed && deal());
start();
