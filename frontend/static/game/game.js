// A board in play: its log of moves, and the position that follows.

/** @import {Board} from "./code.js" */
/** @import {Effects, Move} from "./moves.js" */
import { EFFECTS, replay } from "./moves.js";

/** Sends "move" after the player's own move, and "change" after that or any other change of log. */
export class Game extends EventTarget {
  /** @type {Move[]} */
  moves = [];
  /** Moves that must go before one made at this time. @type {(at: number) => Move[]} */
  before = () => [];

  /** @param {Board} board @param {() => number} now */
  constructor(board, now) {
    super();
    this.board = board;
    this.now = now;
    this.position = replay(board, []);
  }

  /** @param {string} kind @param {Effects} effects @param {number} at */
  make(kind, effects = {}, at = this.now()) {
    if (this.position.over) return;
    const present = EFFECTS.filter((name) => effects[name]?.length).map((name) => [name, effects[name]]);
    this.load([...this.moves, ...this.before(at), { do: kind, at, ...Object.fromEntries(present) }]);
    this.dispatchEvent(new Event("move"));
  }

  /** @param {Move[]} moves */
  load(moves) {
    this.moves = moves;
    this.position = replay(this.board, moves);
    this.dispatchEvent(new Event("change"));
  }
}
