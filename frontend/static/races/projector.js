// A race for a projector: the way in, the count-in, the lanes and the podium. Its host can start it from here.

/** @import {Schemas} from "../api.js" */
import { asApiError, orNull, post } from "../api.js";
import { byId, enable, onPress, readJson } from "../dom.js";
import { showBriefNotice } from "../pages/shell/notices.js";
import { startShell } from "../pages/shell.js";
import { route } from "../routes.js";
import { formatTime, t } from "../words.js";
import { stayPresent } from "./poll.js";
import { offerFullScreen, stayAwake } from "./projector-display.js";
import { FollowingPoll } from "./projector-poll.js";
import { drawAbsence, drawRace, write } from "./projector-scenes.js";
import { resultsFile } from "./results.js";

/** The podium stays this long, however soon someone asks for a rematch. */
const PODIUM_MS = 15_000;
const TICK_MS = 100;

const poll = new FollowingPoll(readJson().code);
const [start, rematch, download] = [byId("start"), byId("rematch"), byId("download", HTMLAnchorElement)];
/** @type {Schemas["Seat"] | null} */
let seat = null;
/** The race that the seat was fetched for, or is being. */
let seatFor = "";
/** @type {number | null} By the server's clock. */
let overSince = null;
let drawnState = poll.state;
let isAsking = false;

function isHost() {
  return Boolean(seat) && seat?.id === poll.race?.host;
}

function mayStart() {
  return isHost() || (Boolean(seat) && seat?.id === poll.race?.opener);
}

/** The code of the latest race here that has results. */
function lastRun() {
  return (poll.race?.was_run ? poll.code : poll.race?.earlier) ?? "";
}

function draw() {
  const { race, state, failure } = poll;
  drawnState = state;
  if (failure && (!race || failure.status === 404)) {
    start.hidden = rematch.hidden = download.hidden = true;
    write("news", "");
    const need = failure.status ? [] : [t("Races need a connection.")];
    return drawAbsence([failure.message, ...need].join(" "));
  }
  if (!race || !state) return;
  drawRace(race, state);
  drawClocks();
  start.hidden = !mayStart() || state !== "waiting";
  rematch.hidden = !seat || state !== "over" || !lastRun();
  download.hidden = seat?.id !== race.opener || !lastRun() || state === "starting" || state === "running";
  download.href = resultsFile(lastRun(), "xlsx");
  write("download", race.was_run ? t("Download the results") : t("Download the last results"));
  enable(start, !isAsking && race.players.some(({ away }) => !away));
  enable(rematch, !isAsking);
  const toRoom = byId("to-room", HTMLAnchorElement);
  toRoom.href = route("race", { code: race.code });
  write("to-room", seat?.nickname && state !== "over" ? t("Go to your boards") : t("Leave this view"));
  write("news", news());
}

function news() {
  if (poll.failures > 1) return t("The connection is lost, so this may be out of date. Trying again…");
  if (poll.race?.rematch) return t("A rematch is open. This screen will follow it.");
  return poll.state === "waiting" && !mayStart() ? t("The host will start the race.") : "";
}

function drawClocks() {
  if (poll.state === "starting") write("count-in", String(poll.countIn()));
  if (poll.state === "running") write("timer", formatTime(poll.timeLeft() + 999));
}

function onPoll() {
  draw();
  if (!poll.race || poll.failure) return;
  findSeat(poll.code);
  if (poll.state !== "over") return;
  overSince ??= poll.clock.now();
  if (poll.race.rematch && poll.clock.now() - overSince >= PODIUM_MS) follow(poll.race.rematch);
}

/** Saying "here" also marks a seat's arrival in a rematch. @param {string} code */
async function findSeat(code) {
  if (seatFor === code) return;
  seatFor = code;
  const own = await orNull(post("races/{code}/here/", {}, { parts: { code } }));
  if (seatFor !== code) return;
  if (!own) {
    seatFor = "";
    return;
  }
  seat = own.seat;
  stayPresent(code, () => poll.code === code && isHost());
  draw();
}

/** @param {string} code */
function follow(code) {
  overSince = null;
  history.replaceState(null, "", route("race_screen", { code }));
  poll.moveTo(code);
}

/** One at a time. @param {(options: {parts: {code: string}}) => Promise<unknown>} request */
async function ask(request) {
  isAsking = true;
  draw();
  try {
    await request({ parts: { code: poll.code } });
  } catch (error) {
    showBriefNotice("refused-here", asApiError(error).message);
  }
  isAsking = false;
  draw();
}

startShell();
offerFullScreen(byId("full-screen"));
stayAwake();
onPress(start, () => ask(async (options) => poll.accept(await post("races/{code}/start/", {}, options))));
onPress(rematch, () =>
  ask(async () => follow((await post("races/{code}/rematch/", {}, { parts: { code: lastRun() } })).code)),
);
poll.addEventListener("change", onPoll);
window.addEventListener("resize", draw);
setInterval(() => (poll.state === drawnState ? drawClocks() : draw()), TICK_MS);
poll.start();
