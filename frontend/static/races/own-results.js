// A player's races, under You.

/** @import {Schemas} from "../api.js" */
import { asApiError, get } from "../api.js";
import { byId, enable, make, onPress } from "../dom.js";
import { redraw } from "../pages/parts/redraw.js";
import { route } from "../routes.js";
import { formatDay, formatTime, t, tn } from "../words.js";
import { describeField } from "./field-words.js";
import { namePlace, nameRace } from "./words.js";

const AT_FIRST = 3;

export function listRaces() {
  const [section, note, more] = ["races", "races-note", "more-races"].map((id) => byId(id));
  /** @type {Map<string, Schemas["OwnRace"]>} By code, since a new race moves the others on to later pages. */
  const races = new Map();
  let [pages, hasMore, isShort, hasFailed] = [0, true, true, false];

  const draw = () => {
    const shown = [...races.values()].slice(0, isShort ? AT_FIRST : undefined);
    redraw(byId("race-results"), shown, () => shown.map(row));
    more.hidden = !hasMore && shown.length === races.size;
    more.textContent = hasFailed ? t("Try again") : t("Show more races");
    section.hidden = more.hidden && !races.size;
  };
  const load = async () => {
    enable(more, false);
    try {
      const reply = await get("races/", { query: { page: String(pages + 1) } });
      for (const race of reply.races) races.set(race.code, race);
      [pages, hasMore, hasFailed] = [pages + 1, reply.more, false];
      note.textContent = "";
    } catch (error) {
      const { code, message } = asApiError(error);
      if (code === "signed_out") return;
      hasFailed = true;
      note.textContent = code === "offline" ? [message, t("Your races need a connection.")].join(" ") : message;
    } finally {
      enable(more, true);
    }
    draw();
  };
  onPress(more, () => {
    const holdsMore = isShort && races.size > AT_FIRST;
    isShort &&= !pages;
    return holdsMore ? draw() : load();
  });
  load();
}

/** @param {Schemas["OwnRace"]} race */
function row(race) {
  const { rank, solved, player_count, state } = race;
  const isPlaced = state === "over" && rank !== null && solved > 0;
  const day = formatDay(race.created, { day: "numeric", month: "short" });
  const facts = [day, nameRace({ game: race.game, difficulty: race.difficulty })];
  if (state === "over" && rank !== null)
    facts.push(tn("{solved} of {count} board", "{solved} of {count} boards", race.board_count, { solved }));
  const link = make(
    "a",
    { href: route("race", { code: race.code }) },
    make(
      "span",
      { class: `place ${isPlaced && rank === 1 ? "hue1" : "hue5"}`, "aria-hidden": "true" },
      isPlaced ? String(rank) : "–",
    ),
    make(
      "span",
      {},
      make("b", {}, state === "over" ? outcome(race) : describeField(state, player_count)),
      make("small", {}, facts.join(" · ")),
    ),
    make("b", {}, isPlaced ? formatTime(race.elapsed_ms) : ""),
  );
  return make("li", {}, link);
}

/** @param {Schemas["OwnRace"]} race */
function outcome({ rank, solved, player_count }) {
  if (rank === null) return tn("You watched {count} player", "You watched {count} players", player_count);
  if (!solved) return tn("A race of {count} player", "A race of {count} players", player_count);
  return namePlace(rank, player_count);
}
