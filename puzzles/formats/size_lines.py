"""The line or two above a grid that give its size."""

import re

from puzzles.engine.board import Board, BoardError
from puzzles.engine.messages import Message

from . import rows
from .cells import Line
from .margins import Edges, Size
from .totals import could_add_up

SIZE = re.compile(r'[\s"]*([0-9]{1,4})(?:[\s",;|x×X]+([0-9]{1,4}))?[\s",;|]*')


def find(lines: list[Line], width: int) -> tuple[int, Size | None]:
    """Count the lines at the top that give the size: none, one, or two of one number each. Return the size too."""
    found = [match.groups() if (match := SIZE.fullmatch(line.text)) else None for line in lines[:2]]
    if found[0] and found[0][1]:
        count, size = 1, (int(found[0][0]), int(found[0][1]))
    elif found[0] and found[-1] and not found[-1][1] and len(lines) > 2:
        count, size = 2, (int(found[0][0]), int(found[-1][0]))
    elif found[0] and len(lines[0].cells) != width and int(found[0][0]) == len(lines) - 1 == width:
        return 1, (width, width)
    else:
        return 0, None
    could_be_rows = all(len(line.cells) == line.valid == width for line in lines[:count])
    if len(lines) == count and could_be_rows:
        return 0, None
    rest = _board_or_none(lines[count:], size) if could_be_rows else rows.read(lines[count:], Edges(size)).board
    if not rest or sorted(size) != sorted([rest.width, rest.height]):
        if could_be_rows or not rest:
            return 0, None
        raise BoardError(
            Message(
                "text.wrong_size",
                "Line %(line)s gives the size as %(first)s by %(second)s, but the rows make a %(size)s board. "
                "Mend the rows, or remove that line.",
                line=lines[0].number,
                first=size[0],
                second=size[1],
                size=rest.size,
            )
        )
    if not could_be_rows:
        return count, size
    as_size, as_rows = could_add_up(rest), could_add_up(_board_or_none(lines))
    if as_size == as_rows:
        raise BoardError(
            Message(
                "text.size_or_row",
                "Line %(line)s could be the size or a row. Write a size as %(size)s; "
                "if it is a row, put the size above it in that way.",
                line=lines[0].number,
                size=f"{size[0]}x{size[1]}",
            )
        )
    return (count, size) if as_size else (0, None)


def _board_or_none(lines: list[Line], stated: Size | None = None) -> Board | None:
    try:
        return rows.read(lines, Edges(stated)).board
    except BoardError:
        return None
