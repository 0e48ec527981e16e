"""Boards as people really send them."""

import json
from urllib.parse import quote

import pytest

from puzzles.engine.board import BoardError
from puzzles.engine.code import encode
from puzzles.formats.reader import read_all, read_bytes, read_text

CODE = "a4x3-d2a10e"
GRID = ". . . .\n2 . 10 .\n. . . ."
CSV = ",,,\n2,,10,\n,,,"
ROWS = [[0, 0, 0, 0], [2, 0, 10, 0], [0, 0, 0, 0]]
LINK = "https://puzz.link/p?shikaku/4/3/j2gak"
FILE = "pzprv3\nshikaku\n3\n4\n. . . . \n2 . 10 . \n. . . . \n"
SAVE = """SAVEFILE:41:Simon Tatham's Portable Puzzle Collection
VERSION :1:1
GAME    :10:Rectangles
PARAMS  :3:9x9
CPARAMS :3:4x3
SEED    :3:123
DESC    :6:d2a10e
MOVE    :8:R0,0,1,2
"""
THEIRS = {
    "gridRows": 3,
    "gridCols": "4",
    "clueCells": [{"cellIdx": 4, "numberConstraint": 2}, {"cellIdx": "6", "numberConstraint": "10"}],
    "solution": [{"cellIdxes": [0, 4]}],
}


def found_in(text):
    return [str(one) if isinstance(one, BoardError) else encode(one.board) for one in read_all(text)]


@pytest.mark.parametrize(
    "text",
    [
        GRID.replace(".", "*"),
        "… .\n2 . 10 .\n.…",
        f"Friday's board,,,\n{CSV}",
        f'"Rain, again";"";"";""\n{CSV.replace(",", ";")}',
        CSV.replace("2", "2E+00").replace("10", "1.00E+01"),
        f"第1問\n(c) 2026\nv1.2\n{GRID}",
        f"A,B,C,D\n{CSV}",
        f"No. 3\n2026-03-04\n=====\n{GRID}\n\nGood luck!",
        f"Try it: {LINK}\n{GRID}",
        f"{LINK}\n{GRID}",
        CSV.replace("\n", ",\n") + ",",
        GRID.replace("\n", "\n\n"),
        GRID.replace("\n", "\n\n", 1),
        f"Here it is:\n```\n{GRID}\n```\nHave fun",
        json.dumps(ROWS),
        json.dumps([[str(cell or "") for cell in row] for row in ROWS], indent=1),
        json.dumps({"Gitter": [[cell or None for cell in row] for row in ROWS]}),
        json.dumps({"width": 4, "height": 3, "clues": ROWS}),
        json.dumps({"answer": [[1, 2, 2, 2]] * 3, "grid": ROWS}),
        f"Sure!\n```json\n{json.dumps(ROWS, indent=2)}\n```\nEnjoy.",
        '{"width": "4", "height": 3.0, "clues": [{"row": "1", "col": 0, "area": "2"}, {"row": 1, "col": 2, "area": 10}]}',
        json.dumps({"data": {}, "included": [{"x": 1}, {"gamePuzzle": {"patchesGamePuzzle": THEIRS}}]}),
        f"Have a go ({LINK}). It is easy!\nSee you",
        f"Have a go at {LINK[:-1]}.",
        f"[{LINK}]({LINK})",
        f"これ{LINK}です。",
        "The ID is 4x3:d2a10e, I think",
        f"Tatami Shikaku · 4×3 Easy\n0:48 · No hints\n🟩🟩🟨\nhttps://example.com/ja/b/{CODE}/?beat=48s0h0c#from=Zoë&id=k3f9",
        "https://puzz.link/p?type=player&" + quote(FILE.replace("\n", "/")),
        "Look: https://puzz.link/p?" + quote(FILE.replace("\n", "/")) + ", nice?",
        SAVE,
        SAVE.replace("\n", "\r\n"),
    ],
)
def test_the_same_board_is_found(text):
    assert found_in(text) == [CODE]


@pytest.mark.parametrize(
    "row", ["2 o o o", "o o o o", "x x x", "2 o", "two . . .", "2 . . . oops", "2,.,.,.", "2...", "2 na na na", "l l"]
)
def test_a_row_that_cannot_be_read_is_never_dropped(row):
    for text in (f"{row}\n{GRID}", f"A title\n{row}\n{GRID}", f"{GRID}\n{row}"):
        with pytest.raises(BoardError, match="Line"):
            read_text(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"O,,,\n{CSV}", "is not a clue"),
        (f"4,,oops,\n{CSV}", "is not a clue"),
        (f",02-Jan,,\n{CSV}", "is not a clue"),
        ("2ooo\n4...\n.4..", "is not a clue"),
        (f"{CSV}\n,,,", "do not show which"),
        ("6,,\n,,\n,,", "do not show which"),
        (f"A title,,,\n,,,\n{CSV}", "do not show which"),
        ("[[2, 0], [0]]", "Row 2 has 1 cell,"),
        ("[[2, 0], [true, 2]]", 'Row 2: "True" is not a clue'),
        ('{"width": 2, "height": 2, "clues": [[0, 0, 2], [1, 1, 2]]}', "do not show that"),
        ('{"status": "unique", "solution": [[0, 0, 1, 2]]}', "do not show that"),
        ('{"one": [[2, 0]], "two": [[0, 2]]}', "do not show that"),
        ('{"included": [{"queensGamePuzzle": {}, "patchesGamePuzzle": null}], "data": 1}', "no Patches board"),
        (LINK[:-2], "ends before its 4×3 board"),
        (f"{LINK[:-2]}\n{LINK[-2:]}", "ends before its 4×3 board"),
        (SAVE.replace("Rectangles", "Filling"), "not Rectangles"),
        (SAVE.partition("DESC")[0], "cut short"),
        ("https://puzz.link/p?pzprv3/nurikabe/1/2/2%20.%20/", "not Shikaku"),
        ("Mine: https://example.com/penpa-edit/#m=solve&p=7Vh/12/34+x==", "cut short or damaged"),
        ("Look at\nhttps://example.com/puzzles?id=7 please", '"example.com" holds no board'),
        ("https://example.com/catalog/7/", "only its own site"),
    ],
)
def test_what_is_unclear_is_refused(text, message):
    with pytest.raises(BoardError, match=message):
        read_text(text)


@pytest.mark.parametrize(
    ("text", "code"),
    [("3,,\n,,3\n,,\n,,", "a3x2-3d3"), ("3,,,\n,,3,\n,,,", "a3x2-3d3"), ("3x2\nW,,\n,,3\n,,", "a3x2-wd3")],
)
def test_the_total_or_a_stated_size_drops_empty_last_rows(text, code):
    assert found_in(text) == [code]
    assert "read as 3×2," in read_text(text).notes[-1]


def test_empty_edges_are_settled_by_the_one_sound_reading_or_offered():
    assert read_text("W,,\n,2,").board.size == "2×2"
    [both] = read_all("W,,\n,W,")
    assert [board.size for board in both.boards] == ["3×2", "2×2"]
    assert read_text(CSV).notes == []
    assert read_text(",3,\n,,3").board.size == "3×2"


def test_blocks_are_several_boards_and_a_bad_one_costs_itself():
    assert found_in(f"{GRID}\n\n{GRID}") == [CODE, CODE]
    assert found_in("W . .\n. . 3\n\nW . .\n. . 3") == ["a3x2-wd3"] * 2
    first, bad, last = read_all(f"One by Ann\n\n{GRID}\n\n2 x\n. 2\n\nTwo\n2x2\n2 .\n. 2\n")
    assert (encode(first.board), first.credit) == (CODE, ("One", "Ann"))
    assert str(bad).startswith('Line 7: "x" is not a clue')
    assert (encode(last.board), last.credit) == ("a2x2-2b2", ("Two", ""))


@pytest.mark.parametrize(
    "text",
    [
        f"Two for you: {LINK} and a4x3-d2a10e.",
        FILE * 2,
        SAVE * 2,
        json.dumps([ROWS, ROWS]),
        f"{ROWS}\n{ROWS}",
        json.dumps({"boards": [{"grid": ROWS}, THEIRS]}),
    ],
)
def test_no_second_board_is_passed_over(text):
    assert found_in(text) == [CODE, CODE]


def test_a_message_notes_its_words_and_names_its_bad_link():
    good, bad = read_all(f"Hello\n{LINK}\nhttps://puzz.link/p?sudoku/4/4/1u")
    assert good.notes == ['Line 1 was skipped: "Hello".']
    assert str(bad).startswith("Line 3: The link is to")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_words_keep_their_letters_in_any_usual_encoding(encoding):
    text = "Größé’s by José\n… .\n2 · 10 ·\n– – – –"
    reading = read_bytes(text.encode(encoding))
    assert (encode(reading.board), reading.credit) == (CODE, ("Größé’s", "José"))


@pytest.mark.parametrize("padding", [0, 1, 8188, 8189, 9000])
def test_utf_8_is_never_taken_for_anything_else(padding):
    title = "Загадка"
    reading = read_bytes(f"#{' ' * padding}\n{title}\n{GRID}".encode())
    assert (encode(reading.board), reading.credit.title) == (CODE, title)


@pytest.mark.parametrize(("title", "encoding"), [("四角に切れ、その一", "cp932"), ("Café", "cp1252")])
@pytest.mark.parametrize("padding", [0, 100_000])
def test_a_title_is_not_garbled_however_late_it_comes(title, encoding, padding):
    reading = read_bytes(f"#{' ' * padding}\n{title}\n{GRID}".encode(encoding))
    assert (encode(reading.board), reading.credit.title) == (CODE, title)
