"""Ordinary damage to a grid gives the same board or a clear refusal, and never another board."""

import io
import json
from collections import Counter
from functools import cache
from random import Random

import pytest
from xlsxwriter import Workbook

from puzzles.engine.board import BoardError, Game
from puzzles.engine.code import decode
from puzzles.engine.generator import Recipe, generate
from puzzles.formats.reader import read_all
from puzzles.formats.reading import Ambiguous
from puzzles.formats.text import write_clue
from puzzles.shipped import read_collection


@cache
def boards():
    rng = Random("damage")
    sizes = [(rng.randint(5, 8), rng.randint(5, 8)) for _ in range(60)]
    made = [generate(Recipe(game, *size), rng).board for game in Game for size in sizes]
    return [decode(code) for _, code in read_collection("catalog")[::8]] + made


def rows_of(board, empty=""):
    labels = {clue[:2]: write_clue(clue) for clue in board.clues}
    return [[labels.get((row, col), empty) for col in range(board.width)] for row in range(board.height)]


def blank(rows):
    return [[""] * len(rows[0])]


def worded(rows, word):
    return [[word] + [""] * (len(rows[0]) - 1)]


def inserted(rows, extra, rng):
    at = rng.randrange(1, len(rows))
    return rows[:at] + extra + rows[at:]


def counting(things, first):
    return [str(first + step) for step in range(len(things))]


DAMAGE = {
    "none": lambda rows, rng: rows,
    "a separator after each row": lambda rows, rng: [[*row, ""] for row in rows],
    "an empty last row": lambda rows, rng: rows + blank(rows),
    "an empty first row": lambda rows, rng: blank(rows) + rows,
    "a blank line": lambda rows, rng: inserted(rows, [[]], rng),
    "a word under it": lambda rows, rng: rows + worded(rows, "Total"),
    "a word after a gap": lambda rows, rng: rows + blank(rows) + worded(rows, "end"),
    "a word in its last row": lambda rows, rng: [*rows[:-1], [*rows[-1][:-1], rows[-1][-1] or "checked"]],
    "a title and a gap": lambda rows, rng: worded(rows, "Friday") + blank(rows) + rows,
    "all at once": lambda rows, rng: inserted([[*row, ""] for row in rows + blank(rows)], [[]], rng),
    "an empty row inside": lambda rows, rng: inserted(rows, blank(rows), rng),
    "a separator before each row": lambda rows, rng: [["", *row] for row in rows],
    "from B2": lambda rows, rng: [["", *row] for row in blank(rows) + rows],
    "numbered columns": lambda rows, rng: [counting(rows[0], rng.randint(0, 1)), *rows],
    "numbered rows": lambda rows, rng: [[number, *row] for number, row in zip(counting(rows, 1), rows, strict=True)],
    "from pandas": lambda rows, rng: [["", *counting(rows[0], 0)], *([str(n), *row] for n, row in enumerate(rows))],
}


def outcome(board, source):
    items = list(read_all(source))
    assert len(items) == 1, source
    if isinstance(items[0], Ambiguous):
        return "offered" if board in items[0].boards else "refused"
    assert isinstance(items[0], BoardError) or items[0].board == board, source
    return "refused" if isinstance(items[0], BoardError) else "same"


@pytest.mark.parametrize("name", DAMAGE)
@pytest.mark.parametrize("empty", ["", "."])
def test_never_another_board(name, empty):
    rng, outcomes = Random(name), Counter()
    for board in boards():
        if name == "a separator before each row" and board.width != board.height:
            continue  # It may really have an empty first column, and then reads as it is written.
        rows, separator = DAMAGE[name](rows_of(board, empty), rng), rng.choice(",;\t")
        outcomes[outcome(board, "\n".join(map(separator.join, rows)) + "\n")] += 1
    assert outcomes["same"] >= outcomes.total() * {"none": 0.97, "a word in its last row": 0.2}.get(name, 0.75)


@pytest.mark.parametrize("name", ["none", "from B2", "a title and a gap"])
def test_a_workbook_stores_no_empty_edge_and_is_never_another_board(name):
    outcomes = Counter()
    for board in boards():
        with Workbook(file := io.BytesIO(), {"in_memory": True}) as book:
            sheet = book.add_worksheet()
            for place, row in enumerate(DAMAGE[name](rows_of(board), None)):
                sheet.write_row(place, 0, row)
        outcomes[outcome(board, file.getvalue())] += 1
    assert outcomes["same"] >= outcomes.total() * (0.8 if name == "none" else 0.75)


@pytest.mark.parametrize("place", [("row", "col"), ("y", "x")])
@pytest.mark.parametrize(("shape", "area"), [("kind", "area"), ("Shape", "value"), ("shape", "number"), ("s", "size")])
def test_a_shape_or_a_number_under_another_key_is_not_dropped(place, shape, area):
    for board in boards()[:20]:
        clues = [dict(zip((*place, shape, area), clue, strict=True)) for clue in board.clues]
        assert outcome(board, json.dumps({"width": board.width, "height": board.height, "clues": clues})) != "refused"
