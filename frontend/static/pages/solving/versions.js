// Offers the other version of a board that two devices took different ways.

/** @import {SavedGame} from "../../store/saved-game.js" */
/** @import {Table} from "../../table/table.js" */
import { button, make } from "../../dom.js";
import { replay } from "../../game/moves.js";
import { t, tn } from "../../words.js";

/** @param {Table} table @param {SavedGame} saved */
export function offerOtherVersions(table, saved) {
  const { game, signal } = table;
  let offered = 0;
  /** The offer stands under the board until the log is no longer this long. */
  let standsAt = -1;
  // The oldest is taken, so that pressing again goes round them all.
  const change = () => {
    standsAt = -1;
    const other = saved.others().at(-1);
    if (other) saved.resume(other);
  };
  const offer = () => {
    const others = saved.others();
    table.update({ hasOtherVersion: others.length > 0 });
    const count = game.moves.filter((move) => move.do !== "resume").length;
    if (others.length > offered) standsAt = count;
    offered = others.length;
    if (!offered || standsAt !== count) return;
    const words = tn(
      "This board went another way elsewhere, with {placed} of {count} patch.",
      "This board went another way elsewhere, with {placed} of {count} patches.",
      game.board.clues.length,
      { placed: replay(game.board, others[offered - 1].moves).patches.length },
    );
    const text = make("span", {}, words, " ", button(t("Use the other version"), change, { class: "link" }));
    table.showMessage({ tone: "note", stays: true, text });
  };
  offer();
  game.addEventListener("change", offer, { signal });
  table.onPress("other-version", change);
}
