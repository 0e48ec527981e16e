"""Files saved by the pzpr editor."""

import re

from puzzles.engine.board import Board, BoardError, Clue, Shape, check_size

from .reading import quote, require_no_shapes

EXAMPLE = "pzprv3/shikaku/2/3/2 . . /- . 2 /"


def matches(text: str) -> bool:
    return text.lstrip().startswith("pzprv3")


def read(text: str) -> Board:
    lines = [line.strip() for line in re.split(r"[/\n]", text) if line.strip()]
    if len(lines) < 4 or not all(re.fullmatch(r"[0-9]{1,9}", line) for line in lines[2:4]):
        raise BoardError(f"Lines 3 and 4 of a pzprv3 file are the height and the width, as in {EXAMPLE}.")
    if lines[1] != "shikaku":
        raise BoardError(f"Line 2: the file holds {quote(lines[1])}, not Shikaku. One looks like {EXAMPLE}.")
    height, width = int(lines[2]), int(lines[3])
    check_size(width, height)
    if len(lines) < 4 + height:
        raise BoardError(f"The file promises {height} rows and has {len(lines) - 4}. One looks like {EXAMPLE}.")
    clues = []
    for row, line in enumerate(lines[4 : 4 + height]):
        cells = line.split()
        if len(cells) != width:
            raise BoardError(f"Line {row + 5} has {len(cells)} cells and should have {width}, as in {EXAMPLE}.")
        for col, cell in enumerate(cells):
            if not re.fullmatch(r"[.-]|[0-9]{1,9}", cell):
                raise BoardError(f"Line {row + 5}: {quote(cell)} is not a number, . or -, as in {EXAMPLE}.")
            if cell != ".":
                clues.append(Clue(row, col, Shape.FREEFORM, None if cell == "-" else int(cell)))
    return Board(width, height, tuple(clues))


def write(board: Board) -> str:
    require_no_shapes(board, "A pzprv3 file")
    width, height = board.width, board.height
    cells = {(clue.row, clue.col): clue.area or "-" for clue in board.clues}
    rows = ["".join(f"{cells.get((row, col), '.')} " for col in range(width)) for row in range(height)]
    edges = ["0 " * (width - 1)] * height + ["0 " * width] * (height - 1)  # The editor expects them, undrawn.
    return "\n".join(["pzprv3", "shikaku", str(height), str(width), *rows, *edges])
