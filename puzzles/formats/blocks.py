"""Text grids with blank lines among them: one board with gaps in it, or several boards."""

import re
from itertools import groupby

from puzzles.engine.board import BoardError
from puzzles.engine.messages import Message, counted

from . import text
from .cells import Numbered
from .reading import Ambiguous, Item, Reading, attempt, on_line
from .settling import Judge
from .totals import adds_up, could_add_up

_MOST_BLOCKS = 20_000
_ONE_OR_SEVERAL = Message(
    "text.one_or_several",
    "This could be one board with a blank line in it, or several boards. Remove that line, or give each board a title.",
)


def read(source: str, judge: Judge, *, ends_at_last_clue: bool = False) -> list[Item]:
    lines = list(enumerate(source.split("\n"), 1))
    whole, blocks = judge.settle(attempt(text.read_lines, lines, ends_at_last_clue)), _blocks(lines)
    if len(blocks) < 2 or all(_count_rows(block) == 1 for block in blocks):
        return [whole]
    if len(blocks) > _MOST_BLOCKS:
        too_many = counted(
            "text.too_many_grids", "A text may hold up to %(count)s grids. Use JSON Lines for more.", count=_MOST_BLOCKS
        )
        return [BoardError(too_many)]
    parts = [judge.settle(attempt(text.read_lines, block)) for block in blocks]
    match _are_several(parts, whole, judge):
        case True:
            return [_placed(part, block) for part, block in zip(parts, blocks, strict=True)]
        case False:
            return [whole]
    as_one = whole.boards if isinstance(whole, Ambiguous) else []
    return [Ambiguous(_ONE_OR_SEVERAL, as_one + [item.board for item in (whole, *parts) if isinstance(item, Reading)])]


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


def _are_several(parts: list[Item], whole: Item, judge: Judge) -> bool | None:
    """None if it cannot be told."""
    boards = [part.board for part in parts if isinstance(part, Reading)]
    if not isinstance(whole, Reading | Ambiguous):
        return any(map(could_add_up, boards)) or any(isinstance(part, Ambiguous) for part in parts)
    sound = list(map(judge.may_be_sound, parts))
    # Boards of one width, stacked, often make a sound board too. But a stray line leaves a strip on one side.
    is_a_set = len(boards) == len(parts) and all(
        3 * board.height > 2 * board.width or board.width < 4 for board in boards
    )
    is_a_set |= len(parts) > 3
    if judge.may_be_sound(whole):
        return (is_a_set or None) if all(sound) else False
    if all(sound) or (len(boards) == len(parts) and all(map(adds_up, boards))):
        return True
    if isinstance(whole, Reading) and adds_up(whole.board):
        return False
    return True if is_a_set or 2 * sum(sound) > len(parts) else None


def _placed(part: Item, block: Numbered) -> Item:
    if isinstance(part, Reading) or "line" in getattr(part.message, "arguments", {}):
        return part
    placed = on_line(next(number for number, line in block if line.strip()), part.message)
    return Ambiguous(placed.message, part.boards) if isinstance(part, Ambiguous) else placed
