// What a projector shows of a race in each of its states. It never has a board.

/** @import {Race} from "./poll.js" */
import { byId, make } from "../dom.js";
import { qrCode, warnIfLocal } from "../pages/parts/invite.js";
import { avatar, nameTag } from "../pages/parts/people.js";
import { redraw, setText } from "../pages/parts/redraw.js";
import { route, unprefixed } from "../routes.js";
import { formatTime, t, tn } from "../words.js";
import { drawLanes } from "./lanes.js";
import { podiumSteps } from "./podium.js";
import { fit } from "./projector-layout.js";
import { nameRace, runnersOf } from "./words.js";

/** In ems, and without the name. */
const ARRIVAL = { wide: 2.4, tall: 1.85 };
const LANE = { wide: 11, tall: 1.35 };

/** The race whose QR code is drawn, or is on its way. */
let qrFor = "";

/** @param {Race} race @param {Race["state"]} state */
export function drawRace(race, state) {
  if (state === "over" && !race.was_run) return drawAbsence(t("This race was closed before it started."));
  const headlines = {
    waiting: t("Join the race"),
    starting: t("Get ready"),
    running: t("The race is on"),
    over: t("Results"),
  };
  show(state, headlines[state], nameRace(race));
  drawWayIn(race.code);
  if (state === "waiting") drawLobby(race);
  if (state === "running") drawField(byId("lanes"), runnersOf(race), race.board_count);
  if (state === "over") drawFinish(race);
}

/** @param {string} why */
export function drawAbsence(why) {
  show("absent", t("Race"), "");
  write("absent", why);
}

/** @param {string} id @param {string} text */
export function write(id, text) {
  setText(byId(id), text);
}

/** @param {string} scene @param {string} headline @param {string} facts */
function show(scene, headline, facts) {
  for (const part of document.querySelectorAll("[data-shows]"))
    part.toggleAttribute("hidden", part.getAttribute("data-shows") !== scene);
  write("headline", headline);
  write("facts", facts);
}

/** @param {string} code */
function drawWayIn(code) {
  const address = location.host + unprefixed(route("race_code")).replace(/\/$/, "");
  for (const id of ["address", "late-address"]) write(id, address);
  for (const id of ["code", "late-code"]) write(id, `${code.slice(0, 3)} ${code.slice(3)}`);
  byId("address").style.setProperty("--letters", String(address.length));
  warnIfLocal(byId("address-label"));
}

/** @param {Race} race */
function drawLobby({ code, players }) {
  const here = players.filter(({ away }) => !away).map(({ nickname }) => ({ nickname }));
  const count = tn("{count} player is here", "{count} players are here", here.length);
  write("arrived", here.length ? count : t("Waiting for players"));
  const list = byId("arrivals");
  redraw(list, here, () => here.map((person) => make("li", {}, avatar(person), nameTag(person.nickname))));
  fit(list, ARRIVAL);
  drawQr(code);
}

/** One that fails is asked for again at the next poll. @param {string} code */
async function drawQr(code) {
  if (qrFor === code) return;
  qrFor = code;
  byId("qr").replaceChildren();
  const picture = await qrCode(route("race", { code }));
  if (qrFor !== code) return;
  if (picture) byId("qr").replaceChildren(picture);
  else qrFor = "";
}

/** @param {Race} race */
function drawFinish(race) {
  const runners = runnersOf(race).map((runner, place) => {
    const { solved, elapsed_ms } = race.players[place];
    return { ...runner, figure: solved ? formatTime(elapsed_ms) : "" };
  });
  const steps = podiumSteps(
    runners.map((runner) => {
      const { solved, figure } = runner;
      const boards = tn("{solved} of {count} board", "{solved} of {count} boards", race.board_count, { solved });
      return solved < race.board_count ? { ...runner, figure: [boards, figure].join("\n") } : runner;
    }),
  );
  redraw(byId("podium"), [race.code, runners.slice(0, steps.length)], () => steps);
  byId("podium").hidden = !steps.length;
  byId("others").hidden = runners.length === steps.length;
  drawField(byId("rest"), runners.slice(steps.length), race.board_count);
}

/** @param {HTMLElement} list @param {import("./lanes.js").Runner[]} runners @param {number} boards */
function drawField(list, runners, boards) {
  drawLanes(list, runners, boards);
  fit(list, LANE);
}
