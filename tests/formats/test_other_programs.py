"""Other programs' files, each written here as its program writes it."""

import base64
import io
import json
import zlib

import pytest

from frontend import workbooks
from puzzles.engine.board import BoardError
from puzzles.engine.code import decode, encode
from puzzles.formats.reader import read_bytes, read_stream, read_text
from puzzles.formats.writer import write
from puzzles.shipped import read_collection

SHIKAKU, PATCHES = "a4x3-2b4f6a", "a3x2-wd3"
ROWS = "2 - - 4\n- - - -\n- - 6 -"
LINK = write(decode(SHIKAKU), "puzzlink")
NUMBERS = '{"18":["2",1,"1"],"21":[4,7,"1"],"36":["6",1,"1"]}'
LABELS = [
    ", wide rectangle clue, in drawn region",
    ", in region with clue at row 1, column 1",
    "",
    "",
    "",
    ", freeform clue, 3 cells",
]


def penpa(numbers=NUMBERS, header="square,4,3,38,0,1,1", steps=(18, 1, 1, 1, 5, 1, 1, 1, 5, 1, 1, 1), key="zN"):
    lines = [f"{header},190,152,0,0,0,0,0,0,Title: Rain%2C again,Author: Wren", "[0,0,0,0]", "{}"]
    lines += [f"{{zR:{{z_:[]}},zS:{{}},{key}:{numbers},z1:{{}},zY:{{}}}}", '{zN:{"19":["9",2,"1"]}}', json.dumps(steps)]
    packed = base64.b64encode(zlib.compress("\n".join(lines).encode(), wbits=-15)).decode()
    return f"https://example.com/penpa-edit/#m=solve&p={packed}"


def page(labels, end="</div></body></html>"):
    cell = '<div data-cell-idx="{}" aria-label="Row {}, column {}{}"><div></div></div>'
    cells = "".join(cell.format(n, n // 3 + 1, n % 3 + 1, label) for n, label in enumerate(labels))
    return f"<!DOCTYPE html><html><script>{'let a = 1 < 2;' * 40_000}</script><body><div>{cells}{end}"


def with_xy(first, **more):
    clues = [{"x": clue.col + first, "y": clue.row + first, "value": clue.area} for clue in decode(SHIKAKU).clues]
    return json.dumps({"clues": clues, **more})


@pytest.mark.parametrize(
    ("source", "code"),
    [
        (penpa(), SHIKAKU),
        ("Try this: " + penpa(key='"number"') + "&a=AAAA. Good luck", SHIKAKU),
        (penpa('{"18":["?",1,"1"],"21":[" ",7,"1"],"22":["",1,"1"]}'), "a4x3-xbxh"),
        (f"[setup]\npuzzle sikaku\nrows 3\ncols 4\n[problem]\n{ROWS}\n[solution]\n1 1 2 2\n3 3 3 2\n[end]", SHIKAKU),
        (f"begin\nauthor Wren\nproblem\n{ROWS}\nsolution\n1 1 2 2\nend\n", SHIKAKU),
        (f"3\n4\n{ROWS.replace('-', '.')}\n2\n0 0 0 1 \n1 0 2 2 \n", SHIKAKU),
        (f"3\r\n4\r\n{ROWS.replace('-', '.')}\r\n0\r\n", SHIKAKU),
        (page(LABELS), PATCHES),
        (with_xy(0, width=4, height=3), SHIKAKU),
        (with_xy(1, cols=4, rows=3), SHIKAKU),
        (with_xy(0, grid_size=[3, 4]), SHIKAKU),
        (
            '{"grid_size": [3, 2], "clues": [{"x": 0, "y": 0, "type": "H_rect", "size": null}, {"x": 2, "y": 1, "type": "free", "size": 3}]}',
            PATCHES,
        ),
        (json.dumps({"id": 7, "source": "https://example.com/about", "url": LINK}), SHIKAKU),
        (json.dumps({"problem": f"3 4\n{ROWS}", "solution": "1 1 2 2\n3 3 3 2"}), SHIKAKU),
        (
            "// Mine\n"
            + write(decode(PATCHES), "json").replace('"clues"', '/* two */\n"url": "a//b", // see\n"clues"'),
            PATCHES,
        ),
    ],
    ids=lambda value: value[:20],
)
def test_the_board_is_found(source, code):
    assert encode(read_text(source).board) == encode(read_bytes(source.encode()).board) == code


def test_credits_come_along():
    assert read_text(penpa()).credit == ("Rain, again", "Wren")
    assert read_text(f"author Wren\n[problem]\n{ROWS}\n[end]").credit.setter == "Wren"


def test_a_workbook_with_a_title_and_room_around_its_board():
    rows = [["", *(int(cell) if cell != "-" else "" for cell in row.split())] for row in ROWS.split("\n")]
    assert encode(read_bytes(workbooks.write([["Friday's board"], [], *rows])).board) == SHIKAKU


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (penpa()[:-12], "cut short or damaged"),
        (penpa(header="hex,4,3,38,0,1,1"), "more than a plain grid"),
        (penpa(header="square,4,3,38,90,1,1"), "is turned"),
        (penpa(steps=[18, 1, 1, 1, 5, 2, 1, 5, 1, 1, 1]), "more than a plain grid"),
        (penpa('{"18":["A",1,"1"]}'), '"A", which is no clue'),
        (f"puzzle nurikabe\n[problem]\n{ROWS}\n[end]", "not Shikaku"),
        (f"size 4\n[problem]\n{ROWS}\n[end]", "gives the size as 4 by 4"),
        (page(LABELS[:3], end=""), "holds no Patches board"),
        (page([]), "holds no Patches board"),
        (page([", Hinweis, 3 Felder", *LABELS[1:]]), "Only the page in English"),
        ('{"size": 3, "clues": [{"x": 0, "y": 0, "type": "round"}]}', '"round"'),
        ('{"size": 3, "clues": [{"x": 0, "y": 0, "type": "wide", "cells": 3}]}', '"cells"'),
        ('{"size": 3, "clues": [{"x": 1, "y": 1, "value": 9}]}', 'where "x" and "y" start'),
        (json.dumps({"one": LINK, "two": PATCHES}), "several boards"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_unclear_is_refused(source, cause):
    with pytest.raises(BoardError, match=cause):
        read_text(source)


@pytest.mark.parametrize("form", ["array", "one line", "by name", "text", "pzprv3"])
def test_a_command_takes_a_large_collection_in_one_file(form):
    codes = [code for _, code in read_collection("library")[::3]]
    boards = list(map(decode, codes))
    records = [json.loads(write(board, "json")) for board in boards]
    source = {
        "array": lambda: json.dumps(records, indent=1),
        "one line": lambda: json.dumps({"count": len(records), "puzzles": records}),
        "by name": lambda: json.dumps({"name": "All", "data": dict(enumerate(records))}, indent=1),
        "text": lambda: "\n\n".join(write(board, "text") for board in boards),
        "pzprv3": lambda: "\n".join(write(board, "pzprv3") for board in boards),
    }[form]()
    assert [encode(item.board) for item in read_stream(io.BytesIO(source.encode()))] == codes
