import csv
import json
from random import Random
from urllib.parse import quote, urlencode

import pytest

from puzzles.engine.code import decode
from puzzles.formats.credit import Credit, fitted
from puzzles.formats.reader import read_text
from puzzles.formats.writer import WRITERS, write

CODE = "a3x2-2x2c2"
BOARD = decode(CODE)
PIECES = [
    *" ,;|\"'=+-@#%/\\{}[]<>&?.:…2é四🧩",
    '""',
    " by ",
    "Title:",
    "info:",
    "```",
    "4 . .",
    "a2x1-2a",
    "https://a.bc/",
    "Ann",
]


def credits():
    rng = Random(1)
    return [fitted(*("".join(rng.choices(PIECES, k=rng.randint(0, 6))) for _ in "ab"))[0] for _ in range(400)]


@pytest.mark.parametrize(
    ("above", "credit"),
    [
        ("Eights by Ann", ("Eights", "Ann")),
        ("Side by side, by Ann Lee", ("Side by side", "Ann Lee")),
        ("Eights\nby Ann", ("Eights", "Ann")),
        ("**Eights**\nAuthor: Ann", ("Eights", "Ann")),
        ("Title: Step by step", ("Step by step", "")),
        ("Shikaku 3 by 2", ("Shikaku 3 by 2", "")),
        ("# only a comment", ("", "")),
    ],
)
def test_the_lines_above_a_grid_give_its_title_and_setter(above, credit):
    assert read_text(f"{above}\n2 2 .\n. . 2").credit == credit


@pytest.mark.parametrize("name", ["text", "json", "pzprv3"])
def test_any_words_come_back_as_they_were_written(name):
    for credit in credits():
        reading = read_text(write(BOARD, name, credit))
        assert (reading.board, reading.credit) == (BOARD, credit)
        assert reading.notes == []


def test_links_carry_them():
    for credit in credits():
        query = urlencode({"title": credit.title, "by": credit.setter})
        assert read_text(f"https://example.com/b/{CODE}/?{query}").credit == credit
        duplicate = quote(write(BOARD, "pzprv3", credit).replace("\n", "/"))
        assert read_text(f"https://puzz.link/p?type=editor&{duplicate}").credit == credit
    assert read_text(f"Try https://example.com/b/{CODE}/?title=四角&by=Ann.").credit == ("四角", "Ann")


def test_a_file_from_the_pzpr_editor_gives_its_author():
    info = json.dumps({"metadata": {"author": "Ann", "comment": "Two\nlines"}, "history": {}}, indent=1)
    file = f"{WRITERS['pzprv3'](BOARD)}\ninfo:{info}"
    for text in (file, "https://puzz.link/p?" + quote(file.replace("\n", "/"))):
        assert read_text(text).credit == ("", "Ann")


@pytest.mark.parametrize("name", ["code", "puzzlink", "tatham"])
def test_a_format_with_no_room_is_unchanged(name):
    assert write(BOARD, name, Credit("Eights", "Ann")) == WRITERS[name](BOARD)


@pytest.mark.parametrize("mark", ",;\t")
def test_no_cell_of_a_text_export_is_a_formula(mark):
    for credit in [Credit("=1+1", 'a",=1;@b'), *credits()]:
        cells = [cell for row in csv.reader(write(BOARD, "text", credit).split("\n"), delimiter=mark) for cell in row]
        assert not any(cell.startswith(tuple("=+-@")) for cell in cells)


def test_they_are_one_plain_line_of_a_stated_length():
    reading = read_text(json.dumps({"grid": [[1]], "title": "a\r\nb\x1b\u202e\ud800" + "c" * 60, "setter": "d" * 41}))
    assert reading.credit == ("a b " + "c" * 56, "d" * 40)
    assert reading.notes == ["The title was cut to 60 characters.", "The setter's name was cut to 40 characters."]
    assert read_text('{"grid": [[1]], "title": 7}').credit == ("", "")
