// Races that can be joined now, on Friends and on a group's page. They appear and go with no reload.

/** @import {Schemas} from "../api.js" */
import { asApiError, get, orNull } from "../api.js";
import { byId, make, onPress } from "../dom.js";
import { named, withNames } from "../pages/parts/people.js";
import { redraw } from "../pages/parts/redraw.js";
import { keepLoading, turns } from "../pages/parts/refreshing.js";
import { showBriefNotice } from "../pages/shell/notices.js";
import { route } from "../routes.js";
import { findPlayer } from "../store/account.js";
import { t } from "../words.js";
import { describeField } from "./field-words.js";
import { lastRace, rememberRace } from "./last-race.js";
import { offerRace } from "./new-race-dialog.js";

/** @typedef {Pick<Schemas["RaceGlance"], "code" | "state" | "player_count">} Glance */

const EVERY = 4000;

/** Those of the player's groups, and the one that they were last in. @param {HTMLElement} list */
export function followOpenRaces(list) {
  const begin = turns();
  keepLoading(async () => {
    const isLatest = begin();
    const [inGroups, own] = await Promise.all([(await findPlayer()) ? orNull(get("groups/races/")) : null, ownRace()]);
    if (!isLatest()) return;
    const races = (inGroups?.races ?? []).map(({ race, group_name }) => ({
      race,
      title: t("A race in {group}", { group: named(group_name) }),
      action: t("Join"),
    }));
    const others = races.filter(({ race }) => race.code !== own?.code);
    const shown = [
      ...(own ? [{ race: own, title: t("Your race is still open"), action: t("Go back") }] : []),
      ...others,
    ];
    redraw(list, shown, () => shown.map((each) => card(each)));
  }, EVERY);
}

/** Returns a function that takes the tables which the page shows, or null while it shows none. @param {string} id */
export function followGroupRace(id) {
  const [list, start, begin] = [byId("open-races"), byId("start-race"), turns()];
  /** @type {{nickname: string, isClass?: boolean, hasPrimary: boolean} | null} */
  let tables = null;
  /** @type {Schemas["RaceGlance"] | null} */
  let race = null;
  const draw = () => {
    const host = race?.host_nickname;
    const title = host ? t("{host} is hosting a race", { host: named(host) }) : t("A race is open");
    redraw(list, race, () => (race ? [card({ race, title, action: t("Join"), isMain: !tables?.isClass })] : []));
    start.hidden = race?.state === "waiting" && !race.host_gone;
    start.classList.toggle("primary", !race && !tables?.hasPrimary);
  };
  const load = async () => {
    if (!tables) return;
    const isLatest = begin();
    const reply = await orNull(get("groups/{group_id}/race/", { parts: { group_id: id } }));
    if (!reply || !isLatest()) return;
    race = reply.race;
    draw();
  };
  const onBeaten = () => {
    showBriefNotice("race", t("Another member has just opened a race. Join that one."));
    return load();
  };
  onPress(start, () => offerRace({ id, nickname: tables?.nickname ?? "", onBeaten }));
  keepLoading(load, EVERY);
  return (/** @type {typeof tables} */ latest) => {
    const isFirst = !tables;
    tables = latest;
    draw();
    if (isFirst) load();
  };
}

/** @returns {Promise<Glance | null>} */
async function ownRace() {
  if (!lastRace()) return null;
  try {
    const { code, state, players, rematch } = await get("races/{code}/", { parts: { code: lastRace() } });
    if (state !== "over") return { code, state, player_count: players.length };
    rememberRace(rematch);
    return ownRace();
  } catch (error) {
    if (asApiError(error).status === 404) rememberRace(null);
    return null;
  }
}

/** @param {{race: Glance, title: string, action: string, isMain?: boolean}} shown */
function card({ race, title, action, isMain }) {
  const news = make("small", {}, describeField(race.state, race.player_count));
  const link = make(
    "a",
    { class: "open-race", href: route("race", { code: race.code }) },
    make("span", {}, make("b", {}, withNames(title)), news),
    make("span", { class: isMain ? "button primary" : "button" }, action),
  );
  return make("li", {}, link);
}
