import assert from "node:assert/strict";
import { test } from "node:test";
import { readNumbers } from "../../frontend/static/pages/parts/board-numbers.js";
import { bestGrid } from "../../frontend/static/races/projector-layout.js";

test("board numbers are read however they are written", () => {
  const ways = [
    "12, 15-18",
    " 12 15 – 18, ",
    "No. 12 and 15 to 18.",
    "#12; #15-#18",
    "12,15..18",
    "１２、１５〜１８",
    "12, 15-17, 16-18, 12",
  ];
  for (const text of ways) assert.deepEqual(readNumbers(text, 10), { numbers: [12, 15, 16, 17, 18] }, text);
});

test("board numbers keep their order, up to the most that a race has", () => {
  assert.deepEqual(readNumbers("9 2 5", 3).numbers, [9, 2, 5]);
});

test("what cannot be read as board numbers is named", () => {
  const problems = {
    " , ": /Type the boards/,
    "12, twelve": /“twelve” is not/,
    "0-3": /“0-3” is not/,
    "15-": /“15-” is not/,
    "1.5, 2": /“1.5” is not/,
    "18-15": /“18-15” runs backwards/,
    "1-11": /at most 10 boards/,
    "1-999999": /at most 10 boards/,
  };
  for (const [text, problem] of Object.entries(problems)) assert.match(readNumbers(text, 10).problem ?? "", problem);
});

test("any number of players fits the room", () => {
  for (let count = 0; count <= 60; count++) {
    const { columns, rows, size } = bestGrid(count, { width: 1300, height: 620 }, { wide: 18, tall: 1.5, largest: 42 });
    assert.ok(columns * rows >= count && size >= 20 && size <= 42, String(count));
    assert.ok(columns * size * 18 <= 1300 && rows * size * 1.5 <= 620, String(count));
  }
});
