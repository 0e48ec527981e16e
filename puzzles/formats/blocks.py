"""Text grids with blank lines among them: one board with gaps in it, or several boards."""

import re
from itertools import groupby

from puzzles.engine.board import BoardError
from puzzles.engine.messages import counted

from . import text
from .cells import Numbered
from .reading import Item, Reading, attempt, on_line
from .totals import adds_up, could_add_up

_MOST_BLOCKS = 500


def read(source: str) -> list[Item]:
    lines = list(enumerate(source.split("\n"), 1))
    whole, blocks = attempt(text.read_lines, lines), _blocks(lines)
    if len(blocks) < 2:
        return [whole]
    if len(blocks) > _MOST_BLOCKS:
        too_many = counted(
            "text.too_many_grids", "A text may hold up to %(count)s grids. Use JSON Lines for more.", count=_MOST_BLOCKS
        )
        return [BoardError(too_many)]
    parts = [attempt(text.read_lines, block) for block in blocks]
    if not _are_several(parts, whole, is_double_spaced=all(_count_rows(block) == 1 for block in blocks)):
        return [whole]
    return [_placed(part, block) for part, block in zip(parts, blocks, strict=True)]


def has_rows(source: str) -> bool:
    return sum(map(text.may_be_row, source.split("\n"))) > 1


def _blocks(lines: Numbered) -> list[Numbered]:
    """Words or a size that stand apart go with the grid after them, or else with the last."""
    blocks: list[Numbered] = []
    waiting: Numbered = []
    for _, run in groupby(lines, key=lambda line: bool(re.fullmatch("[ \xa0]*", line[1]))):
        group = list(run)
        waiting += group
        if _count_rows(group) and not (len(group) <= 2 and all(text.is_size(line) for _, line in group)):
            blocks.append(waiting)
            waiting = []
    return [*blocks[:-1], blocks[-1] + waiting] if blocks else []


def _count_rows(lines: Numbered) -> int:
    return sum(text.may_be_row(line) for _, line in lines)


def _are_several(parts: list[Item], whole: Item, is_double_spaced: bool) -> bool:
    boards = [part.board for part in parts if isinstance(part, Reading)]
    if isinstance(whole, BoardError):
        return not is_double_spaced and any(could_add_up(board) for board in boards)
    if is_double_spaced:
        return False
    if len(boards) == len(parts) and all(map(adds_up, boards)):
        return True
    if adds_up(whole.board):
        return False
    # With numbers missing the total says little, and parts that make a square are more likely to be one board.
    return whole.board.width != whole.board.height and any(could_add_up(board) and board.height > 1 for board in boards)


def _placed(part: Item, block: Numbered) -> Item:
    if isinstance(part, Reading) or "line" in getattr(part.message, "arguments", {}):
        return part
    return on_line(next(number for number, line in block if line.strip()), part.message)
