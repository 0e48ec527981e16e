// A page that shows My boards asks for the server's whenever it is shown, and sends its own as it is hidden.

import { onOwnBoards } from "./own-boards.js";
import { takeLooseDraft } from "./own-history.js";
import { syncOwnBoards } from "./own-sync.js";

/** Draw now, and at each change. @param {() => unknown} draw */
export function followOwnBoards(draw) {
  takeLooseDraft();
  onOwnBoards(draw);
  document.addEventListener("visibilitychange", syncOwnBoards);
  window.addEventListener("online", syncOwnBoards);
  draw();
  syncOwnBoards();
}
