// The screen that asks for a nickname, before the start or after it.

/** @import {Race} from "./poll.js" */
/** @import {OwnSeat} from "./seat.js" */
import { byId, onPress, partsOf } from "../dom.js";
import { lastNickname, rememberNickname } from "../groups/memory.js";
import { onSend } from "../pages/parts/api-forms.js";
import { setText } from "../pages/parts/redraw.js";
import { me } from "../store/account.js";
import { t, tn } from "../words.js";
import { nameRace } from "./words.js";

export class Joining {
  root = byId("joining");
  parts = partsOf(this.root);
  field = byId("nickname", HTMLInputElement);
  hasTried = false;

  /** @param {OwnSeat} own */
  constructor(own) {
    this.own = own;
    this.field.value ||= lastNickname();
    onPress(this.parts.watch, () => own.wantToPlay(false));
    onSend(byId("join", HTMLFormElement), async () => {
      await own.join(this.field.value);
      if (!me().pupil) rememberNickname(this.field.value);
    });
  }

  /** @param {Race} race */
  draw(race) {
    const count = race.players.filter(({ away }) => !away).length;
    const waiting = count ? tn("{count} player is here.", "{count} players are here.", count) : t("Be the first.");
    setText(this.parts.facts, nameRace(race));
    setText(this.parts.progress, race.state === "waiting" ? waiting : t("It has started, and you can still join."));
    // Someone who left comes back to the same seat, and so to the same name.
    const kept = this.own.seat?.nickname;
    this.field.readOnly = Boolean(kept);
    if (kept) this.field.value = kept;
    const { pupil } = me();
    if (!pupil) return;
    // A pupil has a name already, so coming here is joining.
    Object.assign(this.field, { value: pupil.name, readOnly: true });
    if (!this.own.seat && !this.hasTried) this.field.form?.requestSubmit();
    this.hasTried = true;
  }
}
