import assert from "node:assert/strict";
import { test } from "node:test";
import { straight, sweep } from "../../frontend/static/board/stroke.js";
import { candidatesOf } from "../../frontend/static/game/candidates.js";
import { checkpointAfter, workAt } from "../../frontend/static/game/checkpoint.js";
import { drawingOutcome, markingOutcome } from "../../frontend/static/game/outcomes.js";
import { around, between, brokenRule, cellsOf, cluesIn, isTooSmall } from "../../frontend/static/game/rules.js";

const SHAPES = { S: "square", W: "wide", T: "tall" };
const EMPTY = { patches: [], marks: [] };

function drawn(...lines) {
  const rows = lines.map((line) => line.split(" "));
  const clue = (text, row, col) => ({
    row,
    col,
    shape: SHAPES[text[0]] ?? "freeform",
    area: Number(text.replace(/\D/, "")) || null,
  });
  const clues = rows.flatMap((cells, row) => cells.flatMap((text, col) => (text === "." ? [] : clue(text, row, col))));
  return { width: rows[0].length, height: rows.length, clues };
}

/** A stroke through cells that are written as row and column: "02 00 13". */
function through(path) {
  const [first, ...rest] = path.split(" ").map((cell) => [...cell].map(Number));
  return rest.reduce(sweep, straight(first));
}

function read(board, path, work = EMPTY, grows = true) {
  const { kind, patch } = drawingOutcome(board, work, through(path), { grows });
  return `${kind} ${patch}`;
}

test("the side that a stroke is on follows it, and the other keeps its reach", () => {
  const board = drawn(". . . F . . .");
  for (const [path, expected] of [
    ["03 01 04", "0,1,1,4"],
    ["03 01 06 04", "0,1,1,4"],
    ["03 01 05 03", "0,1,1,3"],
    ["03 00 02", "0,2,1,2"],
    ["03 00 03 02 04", "0,2,1,3"],
    ["03 00 05 02", "0,2,1,4"],
    ["03 02 05 02 03", "0,3,1,3"],
  ])
    assert.equal(read(board, path), `patch ${expected}`, path);
});

test("a stroke from an empty cell runs from corner to corner", () => {
  assert.equal(read(drawn(". . . F . . ."), "02 00 04"), "patch 0,2,1,3");
});

test("a slip over the clue is let go when only that gives a patch", () => {
  const board = drawn(". . . . .", ". W4 . . .", ". . . . .");
  assert.equal(read(board, "11 10 14"), "patch 1,1,1,4");
  assert.equal(read(board, "11 01 10 21 11 13"), "patch 1,0,1,4");
  assert.equal(read(drawn(". S .", ". . .", ". . ."), "01 00 12"), "unfinished 0,0,2,3");
});

test("too small means inside a candidate, for every rectangle of these boards", () => {
  for (const board of [
    drawn("W6 . . T .", ". . . . .", "S . 3 . .", ". . . . W"),
    drawn(". . . . .", ". S9 . . T4", ". . . . .", "W . . 7 ."),
    drawn(". T . .", ". . . .", ". . S .", ". . . .", "W . . F"),
  ]) {
    const candidates = candidatesOf(board);
    const cells = cellsOf([0, 0, board.height, board.width]);
    for (const patch of cells.flatMap((from) => cells.map((to) => between(from, to)))) {
      const own = candidates[cluesIn(board, patch)[0]] ?? [];
      const isInside = own.some((candidate) => String(around([candidate, patch])) === String(candidate));
      assert.equal(isTooSmall(board, patch), isInside && brokenRule(board, patch) !== null, String(patch));
    }
  }
});

test("marks stay only where they may grow, and never take a patch's place", () => {
  const board = drawn("W6 . . T", ". . . .", "S . 3 .");
  assert.equal(read(board, "00 11"), "unfinished 0,0,2,2");
  assert.equal(read(board, "00 11", EMPTY, false), "mistake 0,0,2,2");
  assert.equal(read(board, "00 11", { patches: [[1, 0, 2, 2]], marks: [] }), "mistake 0,0,2,2");
  assert.equal(read(board, "03 02"), "mistake 0,2,1,2");
});

test("marks grow from their clue, from a mark and into a mark, and yield to a whole patch", () => {
  const board = drawn(". . . . .", ". . 6 . .", ". . . . .");
  const work = { patches: [], marks: [[0, 2, 0]] };
  for (const path of ["12 14", "02 04", "04 02", "14 12"]) assert.equal(read(board, path, work), "patch 0,2,2,3", path);
  assert.equal(read(board, "02 01 03", work), "patch 0,1,2,3");
  assert.equal(read(board, "12 24", work), "patch 1,2,2,3");
});

test("in marking mode the preview is the patch that the marks would become", () => {
  const outcome = markingOutcome(drawn(". 4 . ."), { patches: [], marks: [[0, 0, 0]] }, through("01 03"));
  assert.deepEqual(outcome.patch, [0, 0, 1, 4]);
});

test("a checkpoint belongs to one round and one version, and a damaged one is ignored", () => {
  const board = drawn("2 . 2 .");
  const moves = [{ do: "place", at: 5, add: [[0, 0, 1, 2]] }];
  const checkpoint = checkpointAfter(1, moves);
  assert.deepEqual(workAt(board, 1, [...moves, { do: "undo", at: 6 }], checkpoint).patches, moves[0].add);
  assert.equal(workAt(board, 2, moves, checkpoint), null);
  assert.equal(workAt(board, 1, [{ ...moves[0], at: 4 }], checkpoint), null);
  assert.equal(workAt(board, 1, moves, { ...checkpoint, length: "all" }), null);
});
