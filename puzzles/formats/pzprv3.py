"""Files saved by the pzpr editor."""

import json
import re

from puzzles.engine.board import Board, BoardError, Clue, Shape, check_size
from puzzles.engine.messages import Message, plural

from .credit import MAX_TITLE, NO_CREDIT, Credit, fitted
from .reading import Reading, quote, require_no_shapes

START = "pzprv3"
EXAMPLE = "pzprv3/shikaku/2/3/2 . . /- . 2 /"


def matches(text: str) -> bool:
    return text.lstrip().startswith(START)


def read(text: str) -> Board:
    lines = [line.strip() for line in re.split(r"[/\n]", text) if line.strip()]
    if len(lines) < 4 or not all(re.fullmatch(r"[0-9]{1,9}", line) for line in lines[2:4]):
        raise BoardError(
            Message(
                "pzprv3.no_size",
                "Lines 3 and 4 of a pzprv3 file are the height and the width, as in %(example)s.",
                example=EXAMPLE,
            )
        )
    if lines[1] != "shikaku":
        raise BoardError(
            Message(
                "pzprv3.other_game",
                "Line 2: the file holds %(found)s, not Shikaku. One looks like %(example)s.",
                found=quote(lines[1]),
                example=EXAMPLE,
            )
        )
    height, width = int(lines[2]), int(lines[3])
    check_size(width, height)
    if len(lines) < 4 + height:
        raise BoardError(
            plural(
                "pzprv3.too_few_rows",
                "The file promises %(count)s row and has %(found)s. One looks like %(example)s.",
                "The file promises %(count)s rows and has %(found)s. One looks like %(example)s.",
                count=height,
                found=len(lines) - 4,
                example=EXAMPLE,
            )
        )
    clues = []
    for row, line in enumerate(lines[4 : 4 + height]):
        cells = line.split()
        if len(cells) != width:
            raise BoardError(
                plural(
                    "pzprv3.uneven",
                    "Line %(line)s has %(count)s cell and should have %(width)s, as in %(example)s.",
                    "Line %(line)s has %(count)s cells and should have %(width)s, as in %(example)s.",
                    count=len(cells),
                    line=row + 5,
                    width=width,
                    example=EXAMPLE,
                )
            )
        for col, cell in enumerate(cells):
            if not re.fullmatch(r"[.-]|[0-9]{1,9}", cell):
                raise BoardError(
                    Message(
                        "pzprv3.bad_cell",
                        "Line %(line)s: %(found)s is not a number, . or -, as in %(example)s.",
                        line=row + 5,
                        found=quote(cell),
                        example=EXAMPLE,
                    )
                )
            if cell != ".":
                clues.append(Clue(row, col, Shape.FREEFORM, None if cell == "-" else int(cell)))
    return Board(width, height, tuple(clues))


def read_with_credit(text: str) -> Reading:
    """The editor keeps an author and a comment, but no title. A comment that could be a title is taken for one."""
    try:
        # Its own links have a slash for each line break.
        info = re.sub(r"/(?=\s*[\"{}\[\]])", "", text.partition("info:")[2])
        about = json.JSONDecoder().raw_decode(info)[0]["metadata"]
        comment, author = about.get("comment"), about.get("author")
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return Reading(read(text))
    is_title = isinstance(comment, str) and len(comment) <= MAX_TITLE and "\n" not in comment
    credit, notes = fitted(comment if is_title else "", author)
    return Reading(read(text), notes, credit=credit)


def write(board: Board, credit: Credit = NO_CREDIT) -> str:
    require_no_shapes(board, Message("format.pzprv3", "A pzprv3 file"))
    width, height = board.width, board.height
    cells = {(clue.row, clue.col): clue.area or "-" for clue in board.clues}
    rows = ["".join(f"{cells.get((row, col), '.')} " for col in range(width)) for row in range(height)]
    edges = ["0 " * (width - 1)] * height + ["0 " * width] * (height - 1)  # The editor expects them, undrawn.
    return "\n".join(["pzprv3", "shikaku", str(height), str(width), *rows, *edges, *_info(credit)])


def _info(credit: Credit) -> list[str]:
    # The editor takes any slash for a line break, and counts braces to find the end.
    fields = [
        f'"{key}": ' + re.sub(r"[/{}]", lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value))
        for key, value in (("author", credit.setter), ("comment", credit.title))
        if value
    ]
    return ['info:{"metadata": {' + ", ".join(fields) + "}}"] if fields else []
