"""What the commands show: progress on standard error, and boards drawn in text."""

import sys
from collections.abc import Iterable, Sequence
from typing import TypeVar

from .engine.board import Board, Patch
from .formats.text import write_clue

T = TypeVar("T")

_JOINTS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"  # By the lines that meet: 1 up, 2 right, 4 down, 8 left.


def progress(items: Iterable[T], label: str, total: int | None = None) -> Iterable[T]:
    """Show a bar, where standard error is a terminal."""
    if not sys.stderr.isatty():
        return items
    from rich.console import Console
    from rich.progress import Progress

    def tracked() -> Iterable[T]:
        with Progress(console=Console(stderr=True), transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
            yield from bar.track(items, total=total, description=label)

    return tracked()


def draw(board: Board, patches: Sequence[Patch]) -> str:
    """Draw the clues, with a line around each patch."""
    owner = {(row, col): 0 for row in range(board.height) for col in range(board.width)}
    owner.update({cell: index + 1 for index, patch in enumerate(patches) for cell in patch.cells()})
    labels = {(clue.row, clue.col): write_clue(clue) for clue in board.clues}
    width = max(map(len, labels.values())) + 2

    def wall_left(row: int, col: int) -> bool:
        return owner.get((row, col)) != owner.get((row, col - 1))

    def wall_above(row: int, col: int) -> bool:
        return owner.get((row, col)) != owner.get((row - 1, col))

    lines = []
    for row in range(board.height + 1):
        edge = cells = ""
        for col in range(board.width + 1):
            meeting = (
                wall_left(row - 1, col),
                wall_above(row, col),
                wall_left(row, col),
                wall_above(row, col - 1),
            )
            edge += _JOINTS[sum(line << bit for bit, line in enumerate(meeting))]
            edge += ("─" if wall_above(row, col) else " ") * width
            label = labels.get((row, col), "·" if (row, col) in owner else "")
            cells += ("│" if wall_left(row, col) else " ") + label.center(width)
        lines += [edge.rstrip(), cells.rstrip()]
    return "\n".join(lines).rstrip()
