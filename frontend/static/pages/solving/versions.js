// Offers the other version of a board that two devices took different ways.

/** @import {SavedGame} from "../../store/saved-game.js" */
/** @import {Table} from "../../table/table.js" */
import { button } from "../../dom.js";
import { replay } from "../../game/moves.js";
import { t, tn } from "../../words.js";
import { removeNotice, showNotice } from "../shell/notices.js";

/** @param {Table} table @param {SavedGame} saved */
export function offerOtherVersions(table, saved) {
  const { game, signal } = table;
  let offered = 0;
  // The oldest is taken, so that pressing again goes round them all.
  const change = () => {
    removeNotice("versions");
    const other = saved.others().at(-1);
    if (other) saved.resume(other);
  };
  const offer = () => {
    const others = saved.others();
    table.update({ hasOtherVersion: others.length > 0 });
    if (!others.length) removeNotice("versions");
    else if (others.length > offered) {
      const text = tn(
        "This board went another way elsewhere, with {placed} of {count} patch.",
        "This board went another way elsewhere, with {placed} of {count} patches.",
        game.board.clues.length,
        { placed: replay(game.board, others[others.length - 1].moves).patches.length },
      );
      showNotice("versions", text, button(t("Use the other version"), change, { class: "link" }));
    }
    offered = others.length;
  };
  offer();
  game.addEventListener("change", offer, { signal });
  table.onPress("other-version", change);
  signal.addEventListener("abort", () => removeNotice("versions"));
}
