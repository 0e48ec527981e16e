// Offers the other version of a board that two devices took different ways.

/** @import {Sitting} from "../../store/sitting.js" */
import { button, byId, onPress } from "../../dom.js";
import { replay } from "../../game/moves.js";
import { notify, withdraw } from "../shell/notices.js";

/** @param {Sitting} sitting @param {AbortSignal} signal */
export function offerOtherVersions(sitting, signal) {
  let offered = 0;
  // The oldest is taken, so that pressing again goes round them all.
  const change = () => {
    withdraw("versions");
    const other = sitting.others().at(-1);
    if (other) sitting.resume(other);
  };
  const offer = () => {
    const others = sitting.others();
    byId("other-version").hidden = !others.length;
    if (!others.length) withdraw("versions");
    else if (others.length > offered) {
      const { patches } = replay(sitting.game.board, others[others.length - 1].moves);
      const text = `This board went another way elsewhere, with ${patches.length} of ${sitting.game.board.clues.length} patches.`;
      notify("versions", text, button("Use the other version", change, { class: "link" }));
    }
    offered = others.length;
  };
  offer();
  sitting.game.addEventListener("change", offer, { signal });
  onPress("other-version", change, signal);
  signal.addEventListener("abort", () => withdraw("versions"));
}
