// The lobby: the ways in, the people who have arrived, and the host's Start.

/** @import {Race, RacePoll} from "./poll.js" */
/** @import {Moderating} from "./players-dialog.js" */
/** @import {OwnSeat} from "./seat.js" */
import { post } from "../api.js";
import { byId, make, onPress, partsOf, setAttributes } from "../dom.js";
import { openInvite, qrCode, warnIfLocal } from "../pages/parts/invite.js";
import { avatar, named, nameTag, withNames } from "../pages/parts/people.js";
import { redraw, setText } from "../pages/parts/redraw.js";
import { route, unprefixed } from "../routes.js";
import { t, tn } from "../words.js";
import { askFirst, onAsk } from "./controls.js";
import { nameRace } from "./words.js";

export class Lobby {
  root = byId("lobby");
  parts = partsOf(this.root);
  /** @type {Map<number, HTMLElement>} Each seat keeps its element, so only an arrival moves. */
  #seats = new Map();
  #hasQrCode = false;

  /** @param {RacePoll} poll @param {OwnSeat} own @param {Moderating} moderating */
  constructor(poll, own, moderating) {
    this.moderating = moderating;
    this.poll = poll;
    this.own = own;
    const { parts } = this;
    const { code } = poll;
    this.path = route("race", { code });
    parts.code.textContent = code;
    parts.link.textContent = location.host + unprefixed(this.path);
    warnIfLocal(parts.warning);
    setAttributes(parts.projector, { href: route("race_screen", { code }) });
    onPress(parts.invite, () => openInvite(this.path, t("Race me! The code is {code}.", { code })));
    onPress(parts.play, () => own.wantToPlay(true));
    onAsk(parts.leave, async () => {
      if (!own.isHost) return own.leave();
      const cost = t("Another player can stand in until you come back. If there is none, the race closes.");
      askFirst({ title: t("Leave this race?"), cost, verb: t("Leave") }, () => own.leave());
    });
    onAsk(parts["start-race"], async () => poll.accept(await post("races/{code}/start/", {}, { parts: { code } })));
    onAsk(parts["take-over"], async () => {
      await own.takeOver();
      parts["start-race"].focus();
    });
  }

  /** @param {Race} race */
  draw(race) {
    const { parts, own } = this;
    const count = race.players.filter(({ id, away }) => !away || id === own.seat?.id).length;
    parts.earlier.hidden = !race.earlier;
    if (race.earlier) setAttributes(parts.earlier, { href: route("race", { code: race.earlier }) });
    setText(parts.facts, [nameRace(race), race.locked && t("Locked")].filter(Boolean).join(" · "));
    setText(parts.count, count ? tn("{count} player", "{count} players", count) : t("No players yet"));
    parts.projector.hidden = !own.isHost;
    parts["start-race"].hidden = !own.isHost || !count;
    parts["take-over"].hidden = !own.canTakeOver;
    parts.play.hidden = own.isPlayer || own.isLockedOut;
    parts.leave.hidden = !own.isSeated;
    const next = this.#whatNext(race);
    redraw(parts.next, next, () => (next ? [withNames(next)] : []));
    this.#drawSeats(race);
    this.#drawQrCode();
  }

  /** @param {Race} race */
  #whatNext({ players, host, host_gone }) {
    if (this.own.isHost) return players.some(({ away }) => !away) ? "" : t("You can start once a player has joined.");
    if (host_gone) return t("The host has gone.");
    const nickname = players.find(({ id }) => id === host)?.nickname;
    if (!nickname) return t("Waiting for the host to start.");
    return t("Waiting for {nickname} to start.", { nickname: named(nickname) });
  }

  /** @param {Race} race */
  #drawSeats({ players, host }) {
    for (const [id, item] of this.#seats) {
      if (players.some((player) => player.id === id)) continue;
      item.remove();
      this.#seats.delete(id);
    }
    for (const { id, nickname, away } of players) {
      const item = this.#seats.get(id) ?? this.parts.seats.appendChild(make("li"));
      this.#seats.set(id, item);
      const you = id === this.own.seat?.id;
      const isAway = away && !you; // The poll may be older than their own arrival.
      const notes = [you && t("You"), id === host && t("Host"), isAway && t("Not here")].filter(Boolean).join(" · ");
      const isRemovable = this.own.isOpener && !you;
      item.classList.toggle("you", you);
      redraw(item, [nickname, notes, isRemovable], () => [
        avatar({ nickname, you }),
        make("span", { class: "who" }, nameTag(nickname), make("small", {}, notes)),
        ...(isRemovable ? [this.moderating.removeButton({ id, nickname })] : []),
      ]);
    }
  }

  async #drawQrCode() {
    if (this.#hasQrCode || this.poll.failure) return;
    this.#hasQrCode = true;
    const picture = await qrCode(this.path);
    if (picture) this.parts.qr.replaceChildren(picture);
    else setTimeout(() => (this.#hasQrCode = false), 10_000);
  }
}
