// A race's own page. Which screen it shows follows from the race, the asker's seat and the server's clock.

/** @import {Race} from "./poll.js" */
import { byId, readJson } from "../dom.js";
import { removeNotice, showNotice } from "../pages/shell/notices.js";
import { startShell } from "../pages/shell.js";
import { route } from "../routes.js";
import { t } from "../words.js";
import { Playing } from "./board-screen.js";
import { CountIn } from "./count-in.js";
import { Ending } from "./end-screen.js";
import { Watching } from "./lanes-screen.js";
import { lastRace, rememberRace } from "./last-race.js";
import { Lobby } from "./lobby.js";
import { Joining } from "./nickname-screen.js";
import { Notice } from "./notice-screen.js";
import { Moderating } from "./players-dialog.js";
import { RacePoll, stayPresent } from "./poll.js";
import { OwnSeat } from "./seat.js";

/**
 * @typedef {object} Screen
 * @property {HTMLElement} root
 * @property {(race: Race) => void} draw Called after each poll while it is shown.
 * @property {() => void} [tick] Called ten times a second while it is shown.
 * @property {() => void} [leave]
 */

startShell();
const poll = new RacePoll(readJson().code);
history.replaceState(null, "", route("race", { code: poll.code })); // As the server tidied it.
const own = new OwnSeat(poll);
const notice = new Notice(poll, own);
const playing = new Playing(poll, own, draw);
const joining = new Joining(own);
const moderating = new Moderating(poll, own);
const lobby = new Lobby(poll, own, moderating);
const countIn = new CountIn(poll);
const watching = new Watching(poll, own);
const ending = new Ending(poll, own);
/** @type {Screen} */
let shown = notice;
let drawnState = poll.state;
let saysCutOff = false;

/** @returns {Screen} */
function chooseScreen() {
  if (notice.reason()) return notice;
  if (poll.state === "over") return ending;
  if (own.isJoining) return joining;
  if (poll.state === "waiting") return lobby;
  if (poll.state === "starting") return countIn;
  if (!own.isPlayer || playing.hasFinished()) return watching;
  playing.follow();
  return playing.hasBoard() ? playing : countIn;
}

function draw() {
  const { race } = poll;
  drawnState = poll.state;
  const [before, screen] = [shown, chooseScreen()];
  shown = screen;
  if (screen !== before) {
    before.leave?.();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    before.root.hidden = true;
    screen.root.hidden = false;
    document.body.classList.toggle("is-racing", screen === playing || (screen === countIn && own.isPlayer));
    window.scrollTo(0, 0);
  }
  if (race && screen !== notice) screen.draw(race);
  else notice.draw();
  moderating.draw();
  screen.tick?.();
  if (screen !== before && screen !== playing) {
    const first = screen === joining ? byId("nickname") : screen.root.querySelector("h1");
    first?.focus({ preventScroll: true });
  }
  showConnection();
}

/** The board's screen says it in its heading, where nothing is covered. */
function showConnection() {
  const isCutOff = poll.failures > 1 && shown !== notice && shown !== playing;
  if (isCutOff && !saysCutOff) showNotice("cut-off", t("The connection is lost. Trying again."));
  if (!isCutOff) removeNotice("cut-off");
  saysCutOff = isCutOff;
}

/** Friends offers the way back, however the player came in. */
function rememberSeat() {
  if (own.isSeated && poll.state !== "over") rememberRace(poll.code);
  else if ((own.seat?.left || own.isRemoved) && lastRace() === poll.code) rememberRace(null);
}

poll.addEventListener("change", draw);
own.addEventListener("change", rememberSeat);
own.addEventListener("change", draw);
setInterval(() => (poll.state === drawnState ? shown.tick?.() : draw()), 100);
stayPresent(poll.code, () => own.isHost);
poll.start();
