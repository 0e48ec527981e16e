// Unlimited: a fresh board on request, or the one that was in play.

/** @import {Origin} from "../game/saves.js" */
import { byId, enable, make, onPress, pageData } from "../dom.js";
import { decode } from "../game/code.js";
import { capital, nameGame, nameSize } from "../game/words.js";
import { asApiError, post } from "../store/api.js";
import { recallOwn, rememberOwn } from "../store/personal.js";
import { allResults } from "../store/progress.js";
import { savesReady } from "../store/spaces.js";
import { syncNow, syncSoon } from "../store/sync.js";
import { mention } from "./shell/notices.js";
import { say, sayFailure } from "./table/message.js";
import { layTable } from "./table/table.js";

const WAIT_FOR_SYNC = 2500;
/** @type {{sizes: Record<string, string[]>}} */
const { sizes } = pageData();
const [game, size, difficulty] = ["game", "size", "difficulty"].map((id) => byId(id, HTMLSelectElement));
let table = new AbortController();
let deals = 0;

/** @param {{game?: string | null, size?: string | null, difficulty?: string | null}} choice */
function choose(choice) {
  /** @type {(select: HTMLSelectElement, ...values: (string | null | undefined)[]) => void} */
  const pick = (select, ...values) => {
    select.value = values.find((value) => [...select.options].some((option) => option.value === value)) ?? select.value;
  };
  pick(game, choice.game);
  const before = size.value;
  size.replaceChildren(...sizes[game.value].map((value) => make("option", { value }, value.replace("x", "×"))));
  pick(size, choice.size, before, "7x7");
  pick(difficulty, choice.difficulty);
}

/** @param {Origin} origin */
function lay(origin) {
  const board = decode(origin.code);
  table.abort();
  table = new AbortController();
  byId("win", HTMLDialogElement).close();
  byId("subtitle").textContent =
    `${nameGame(board)} · ${nameSize(board)} · ${capital(origin.difficulty ?? "ungraded")}`;
  return layTable({ ...origin, title: nameGame(board), link: `/b/${origin.code}/` }, table.signal);
}

async function deal() {
  const turn = ++deals;
  const [width, height] = size.value.split("x").map(Number);
  rememberOwn("unlimited", { game: game.value, size: size.value, difficulty: difficulty.value });
  enable("new-game", false);
  try {
    const { board } = await post("unlimited/", { game: game.value, width, height, difficulty: difficulty.value });
    if (turn !== deals) return;
    const sitting = await lay({ code: board.code, mode: "unlimited", difficulty: board.difficulty });
    sitting.write().then(syncSoon); // So that a reload or another device finds it before any move.
    if (board.difficulty !== difficulty.value) {
      mention(
        "difficulty",
        `No ${capital(difficulty.value)} board was ready, so this one is ${capital(board.difficulty)}.`,
      );
    }
  } catch (error) {
    byId("win", HTMLDialogElement).close();
    const failure = asApiError(error);
    if (byId("stage").hasChildNodes()) return sayFailure(failure, "A new board needs");
    byId("subtitle").textContent = "No board yet";
    const reason = failure.status ? failure.message : "A new board needs a connection.";
    say("note", failure.status ? "" : "You are offline.", `${reason} Press New game to try again.`);
  } finally {
    enable("new-game", true);
  }
}

async function boardInPlay() {
  const dealt = [...(await allResults()).values()].filter(({ save }) => save.mode === "unlimited");
  const latest = dealt.sort((a, b) => a.save.opened - b.save.opened).at(-1);
  return latest?.over ? undefined : latest;
}

async function begin() {
  const query = Object.fromEntries(new URLSearchParams(location.search));
  history.replaceState(null, "", location.pathname);
  choose({ ...recallOwn("unlimited", {}), ...query });
  await savesReady;
  if (query.size) return deal();
  const synced = syncNow();
  await Promise.race([synced, new Promise((resolve) => setTimeout(resolve, WAIT_FOR_SYNC))]);
  // A new board would take the place of one that is still on its way, so dealing waits for the whole sync.
  const latest = (await boardInPlay()) ?? (await synced.then(boardInPlay));
  if (deals) return;
  if (!latest) return deal();
  const { board, save } = latest;
  choose({ game: nameGame(board).toLowerCase(), size: `${board.width}x${board.height}`, difficulty: save.difficulty });
  await lay(save);
}

for (const id of ["new-game", "next", "win-next"]) onPress(id, deal);
byId("choice").addEventListener("change", () => {
  choose({});
  deal();
});
begin();
