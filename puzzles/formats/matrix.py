"""A board in JSON as a list of rows, bare or under a key."""

from typing import Any

from puzzles.engine.board import Board, BoardError, check_size
from puzzles.engine.messages import Message, plural

from . import cells
from .credit import Credit
from .json_board import whole
from .reading import Reading, attempt, quote
from .totals import could_add_up

_SIDES = {"width": "width", "cols": "width", "columns": "width", "height": "height", "rows": "height"}


def matches(data: Any) -> bool:
    return (
        isinstance(data, list)
        and all(isinstance(row, list) and not any(isinstance(cell, list | dict) for cell in row) for row in data)
        and any(data)
    )


def read(rows: list[list[Any]]) -> Board:
    width = len(rows[0])
    check_size(width, len(rows))
    grid = []
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise BoardError(
                plural(
                    "matrix.uneven",
                    "Row %(row)s has %(count)s cell, where the first has %(width)s.",
                    "Row %(row)s has %(count)s cells, where the first has %(width)s.",
                    count=len(row),
                    row=number,
                    width=width,
                )
            )
        grid.append(["" if cell is None else str(cell).strip() for cell in row])
        if stray := [cell for cell in grid[-1] if not cells.is_valid(cell)]:
            raise BoardError(
                Message(
                    "matrix.bad_cell",
                    'Row %(row)s: %(found)s is not a clue. A row looks like [4, 0, 0, "W6"].',
                    row=number,
                    found=quote(stray[0]),
                )
            )
    return Board(width, len(rows), cells.clues_in(grid))


def read_keyed(data: dict[str, Any]) -> Reading:
    """Beside other keys, a list of lists may be an answer or a list of clues, so it has to add up to be the board."""
    keys = [key for key, value in data.items() if matches(value)]
    if len(keys) == 1:
        board = read(data[keys[0]])
        if _has_stated_size(board, data) and (could_add_up(board) or data.keys() <= {keys[0], *Credit._fields}):
            return Reading(board)
    else:
        boards = {key: attempt(read, data[key]) for key in keys}
        sound = {key: one for key, one in boards.items() if isinstance(one, Board) and could_add_up(one)}
        if len(sound) == 1 and _has_stated_size(next(iter(sound.values())), data):
            ((key, board),) = sound.items()
            return Reading(board, [Message("matrix.key", "The board was read from %(key)s.", key=quote(key))])
    raise BoardError(
        Message(
            "matrix.unsure",
            "The numbers and the size do not show that %(key)s holds the board. Give the board's rows alone.",
            key=quote(keys[0]),
        )
    )


def _has_stated_size(board: Board, data: dict[str, Any]) -> bool:
    stated = [key for key in _SIDES if isinstance(data.get(key), int | float | str)]
    return all(whole(data, key) == getattr(board, _SIDES[key]) for key in stated)
