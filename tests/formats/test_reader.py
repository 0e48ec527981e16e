import io
import json
import zipfile
from contextlib import suppress
from random import Random

import pytest

from puzzles.engine.board import Board, BoardError, Clue, Shape
from puzzles.engine.code import decode, encode
from puzzles.engine.messages import Message
from puzzles.formats import puzzlink
from puzzles.formats.reader import read_bytes, read_stream, read_text
from puzzles.formats.writer import WRITERS
from tests.making import vectors

SHIKAKU = Board(4, 3, (Clue(1, 0, area=2), Clue(1, 2, area=10)))
PATCHES = Board(3, 2, (Clue(0, 0, Shape.WIDE, 2), Clue(0, 2, Shape.TALL), Clue(1, 1)))


@pytest.mark.parametrize(
    "text",
    [
        ". . . .\n2 . 10 .\n. . . .",
        "  -  -  -  -  \r  2  -  10 -\r  -  -  -  -\r",
        "4 3\n0 0 0 0\n2 0 10 0\n0 0 0 0",
        "3x4\n_ _ _ _\n2 _ 10 _\n_ _ _ _",
        "3\n4\n. . . .\n2 . 10 .\n. . . .",
        "\ufeffMy puzzle, No. 3\r\n\r\n% a note\r\n. . . .\r\n2 . 10 .\r\n. . . .\r\n\r\n",
        ",,,\n2,,10,\n,,,\n",
        'sep=;\n"";"";"";""\n"2,0";"";"10.0";""\n;;;',
        "\t\t\t\n2\t\t10\t\n\t\t\t\n",
        ".,.,.,.,\n2,.,10,.,\n.,.,.,.,",
        "+---+\n|   |   |    |   |\n| 2 |   | 10 |   |\n|   |   |    |   |\n+---+",
        ". . . .\t\n\uff12\u00a0. \uff11\uff10 .\t\n. . . .\t",
        "4x3:d2a10e",
        '```json\n{"width": 4, "height": 3, "clues": [{"row": 1, "col": 0, "area": 2}, {"row": 1, "col": 2, "area": 10}]}\n```',
        "https://example.com/rect.html#4x3e0.5a%3Ad2a10e",
        "<https://example.com/p?type=editor&shikaku_edit//4/3/j2ga&id=7%22>",
        "shikaku/4/3/j2gak",
        "pzprv3.1/shikaku/3/4/. . . . /2 . 10 . /. . . . /0 0 0 /",
        "https://example.com/b/a4x3-d2a10e/?from=chat",
    ],
)
def test_ordinary_spellings_read_the_same(text):
    assert read_text(text).board == SHIKAKU


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_any_usual_encoding_reads_the_same(encoding):
    assert read_bytes("# Rätsel\n2w\t\tt\n\t?\t\n".encode(encoding)).board == PATCHES


def test_linkedin_json():
    clues = [
        {"cellIdx": 0, "numberConstraint": 2, "shapeConstraint": "PatchesShapeConstraint_HORIZONTAL_RECT"},
        {"cellIdx": 2, "numberConstraint": 0, "shapeConstraint": "VERTICAL_RECT"},
        {"cellIdx": 4, "shapeConstraint": "UNKNOWN"},
    ]
    text = json.dumps({"patchesGamePuzzle": {"gridRows": 2, "gridCols": 3, "clueCells": clues}}, indent=2)
    assert read_text(text).board == PATCHES


def test_cells_of_one_character_need_no_separator():
    assert encode(read_text("W..\n..3").board) == "a3x2-wd3"


def test_skipped_lines_and_altered_rules_are_reported():
    assert read_text("A title\n# note\n2 .\n. 2").notes == [
        'Line 1 was skipped: "A title".',
        'Line 2 was skipped: "# note".',
    ]
    assert "altered rules" in read_text("shikaku/v:/2/1/2g").notes[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no board here"),
        ("Q3 . .\n3 . .", 'Line 1: "Q3" is not a clue'),
        ("3 . .\n. 3\n3 . .", "Line 2 has 2 cells, where other rows have 3"),
        ("3 .\n. 3 .\n3 . .", "Line 1 has 2 cells"),
        ("3x3\n3 . .\n3 . .", "gives the size as 3 by 3"),
        ("2\u00b2 .\n. .", "is not a clue"),
        ("||2||\n||2||", "frame or empty columns"),
        (". " * 65 + "2", "1 to 64"),
        ("2 .\n" * 70_000, "256 KB"),
        ("5x5#77", "random seed"),
        ("3x2:2b2", "describes 4 cells"),
        ("https://example.com/p?sudoku/4/4/1g", "not Shikaku"),
        ("shikaku/2/1/2g2", "more cells"),
        ("https://example.com/board.txt", "never fetched"),
        ("pzprv3\nshikaku\n2\n2\n2 .", "promises 2 rows"),
        ('{"width": 2, "height": 1, "clues": [{"row": 0, "col": 0, "aera": 2}]}', 'needs a "shape" or an "area"'),
        ('{"width": true, "height": 1, "clues": []}', '"width" must be a whole number'),
        ('{"width": NaN, "height": 1, "clues": []}', '"width" must be a whole number'),
        ('{\n"width": 2,', "breaks at line 2"),
        ("[" * 100_000, "nested too deeply"),
        ("a3x2-wd3\na3x2-wd3", "several boards"),
    ],
    ids=lambda value: str(value)[:25],
)
def test_what_cannot_be_read_is_named(text, message):
    with pytest.raises(BoardError, match=message):
        read_text(text)


def test_a_line_that_could_be_the_size_or_a_row_is_settled_by_the_numbers_or_refused():
    assert read_text("2 2\n2 .\n. 2").board.height == 2
    assert read_text("2 2\n. .\n2 .").board.height == 3
    with pytest.raises(BoardError, match="could be the size or a row"):
        read_text("2 2\n? .\n. .")


def test_json_lines_are_read_one_at_a_time_and_a_bad_one_costs_itself():
    line = WRITERS["json"](PATCHES).ljust(4000) + "\n"
    stream = io.BytesIO((line * 2 + "{oops\n" + line * 3000).encode())
    readings = read_stream(stream)
    assert next(readings).board == PATCHES
    assert stream.tell() <= 8_000_000 < len(stream.getvalue())
    rest = list(readings)
    assert str(rest.pop(1)).startswith("Line 3: The JSON breaks")
    assert [reading.board for reading in rest] == [PATCHES] * 3001


def boards_in(text):
    return [
        str(one)[:6] if isinstance(one, BoardError) else one.board for one in read_stream(io.BytesIO(text.encode()))
    ]


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("bad", [{"width": 2}, None, 7, "text", []])
def test_a_bad_item_of_an_array_costs_itself(bad, indent):
    good = json.loads(WRITERS["json"](PATCHES))
    assert boards_in(json.dumps([bad, good, bad, good], indent=indent)) == ["Item 1", PATCHES, "Item 3", PATCHES]


@pytest.mark.parametrize("count", [1, 2, 1500])
@pytest.mark.parametrize("bad", ["{oops", '{"width": 2,', "{}", "[1, 2]", "null", "42", "A title"])
def test_a_bad_first_line_costs_itself(bad, count):
    assert boards_in("\n".join([bad, *[WRITERS["json"](PATCHES)] * count])) == ["Line 1", *[PATCHES] * count]


def test_an_array_with_no_object_is_one_fault():
    assert boards_in('["a", "b"]') == ["A boar"]


def test_an_overlong_line_costs_itself():
    assert boards_in(f"{encode(PATCHES)}\n{'x' * 600_000}\n{encode(PATCHES)}\n?") == [
        PATCHES,
        "Line 2",
        PATCHES,
        "Line 4",
    ]


def test_an_array_that_is_cut_off_or_too_long_is_refused_whole():
    line = WRITERS["json"](PATCHES)
    assert boards_in(f"[\n{line},\n{line}\n") == ["The JS"]
    assert "Use JSON Lines" in str(next(read_stream(io.BytesIO(f"[{','.join([line.ljust(11_000)] * 2000)}]".encode()))))


def random_board(rng, name):
    width, height = rng.choice([1, 2, 3, 7, 30, 64]), rng.choice([1, 2, 5, 19, 64])
    shapes = list(Shape) if name in ("json", "text", "code") else [Shape.FREEFORM]
    areas = [1, 2, 9, 15, 16, 255, 256, 4095] + [None] * (name != "tatham")
    cells = rng.sample(range(width * height), rng.randint(1, min(40, width * height)))
    return Board(width, height, tuple(Clue(*divmod(n, width), rng.choice(shapes), rng.choice(areas)) for n in cells))


@pytest.mark.parametrize("name", WRITERS)
def test_every_format_round_trips(name):
    rng = Random(name)
    for _ in range(150):
        board = random_board(rng, name)
        assert read_text(WRITERS[name](board)).board == board


def damaged(text, rng):
    data = bytearray(text.encode())
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(len(data) + 1)
        data[at : at + rng.randint(0, 3)] = rng.choices(
            b'0123456789 .,;|"\n\t-+/#:{}[]agzWx\x00\x1b\xff', k=rng.randint(0, 3)
        )
    return bytes(data)


@pytest.mark.parametrize("name", WRITERS)
def test_every_refusal_of_damaged_text_is_a_clear_sentence(name):
    rng = Random(name)
    readings = [one for _ in range(400) for one in read_stream(io.BytesIO(damaged(WRITERS[name](SHIKAKU), rng)))]
    refusals = [one.message for one in readings if isinstance(one, BoardError)]
    assert len(refusals) > 100
    for refusal in refusals:
        assert isinstance(refusal, Message)
        assert refusal.isprintable()
        assert refusal.endswith((".", "?", puzzlink.EXAMPLE))
        assert len(refusal) < 250


@pytest.mark.parametrize("name", WRITERS)
def test_a_character_that_is_lost_to_damage_never_gives_another_board_in_silence(name):
    text = WRITERS[name](SHIKAKU)
    for at in range(len(text)):
        with suppress(BoardError):
            reading = read_text(f"{text[:at]}${text[at + 1 :]}")
            assert reading.board == SHIKAKU or reading.notes, f"at {at} of {text}"


@pytest.mark.parametrize("name", ["puzzlink", "pzprv3", "tatham"])
def test_a_format_that_cannot_hold_a_board_says_so(name):
    with pytest.raises(BoardError, match="cannot hold"):
        WRITERS[name](PATCHES)


@pytest.mark.parametrize("case", vectors("foreign"), ids=lambda case: case["code"][:20])
def test_we_write_what_other_programs_were_seen_to_load(case):
    for name in case.keys() - {"code"}:
        assert WRITERS[name](decode(case["code"])) == case[name]


@pytest.mark.parametrize("error", ["#DIV/0!", "#N/A", "#REF!", "#NAME?", '"#VALUE!"'])
def test_a_spreadsheet_error_in_the_first_column_is_no_comment(error):
    with pytest.raises(BoardError, match=r'Line 2: "#.+" is not a clue'):
        read_text(f"3,,\n{error},,3\n,3,")


def test_a_damaged_workbook_is_named_as_one():
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/workbook.xml", "<workbook/>" * 40)
    with pytest.raises(BoardError, match="no spreadsheet that can be read"):
        read_bytes(file.getvalue())
