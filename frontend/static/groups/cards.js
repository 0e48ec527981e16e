// A group at a glance: who has played a daily. It gives no times, which would tell a player what to expect.

import { make } from "../dom.js";
/** @import {Schemas} from "../api.js" */
import { MAIN_GAME } from "../game/games.js";
import { avatar, named, nameTag, withNames } from "../pages/parts/people.js";
import { route } from "../routes.js";
import { t, tn } from "../words.js";

/** @typedef {Schemas["GroupGlance"]} Glance */

const FACES = 3;

/** @param {string} id @param {{game?: string, date?: string}} daily Today's Patches, unless it says otherwise. */
export function groupPath(id, { game, date } = {}) {
  const query = new URLSearchParams({ ...(game && game !== MAIN_GAME && { game }), ...(date && { date }) }).toString();
  return route("group", { group_id: id }) + (query && `?${query}`);
}

/** Under a daily's cover. @param {Glance} group @param {string} href */
export function dailyCard(group, href) {
  const name = { group: named(group.name) };
  const words = group.played
    ? tn("{count} in <b>{group}</b> has played", "{count} in <b>{group}</b> have played", group.played, name)
    : t("Be the first in <b>{group}</b> to play", name);
  return make("li", {}, make("a", { class: "group-card", href }, ...faces(group), withNames(words)));
}

/** In the list of a player's groups. @param {Glance} group */
export function listCard(group) {
  const { members, played } = group;
  const news = tn("{count} of {members} has played today", "{count} of {members} have played today", played, {
    members,
  });
  const words = make("span", {}, make("b", {}, nameTag(group.name)), make("small", {}, news));
  return make("li", {}, make("a", { class: "group-card", href: groupPath(group.id) }, words, ...faces(group)));
}

/** @param {Glance} group */
function faces({ others, day, nickname }) {
  const own = day.some((row) => row.is_you) ? [{ nickname, you: true }] : [];
  const people = [...own, ...others.map((other) => ({ nickname: other }))].slice(0, FACES);
  return people.length ? [make("span", { class: "avatars" }, ...people.map(avatar))] : [];
}
