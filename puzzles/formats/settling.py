"""Where a text can be read in several ways, the one reading that is sound is the one that was meant."""

import math
from dataclasses import replace

from puzzles.engine.board import Board
from puzzles.engine.budget import Budget, Overloaded
from puzzles.engine.messages import Message
from puzzles.engine.solver import Status, solve

from .reading import Ambiguous, Item, Reading
from .totals import adds_up, could_add_up

_SECONDS_FOR_A_BOARD = 3
_MOST_CHOICES = 12


class Judge:
    """It serves one file, for `seconds` in all. A board that it cannot finish may be sound, so it settles nothing."""

    def __init__(self, seconds: float = math.inf) -> None:
        self._budget = Budget(seconds, memory=8_000_000) if math.isfinite(seconds) else None
        self._known: dict[Board, Status] = {}

    def is_sound(self, board: Board) -> bool:
        return self._status(board) is Status.UNIQUE

    def may_be_sound(self, item: Item) -> bool:
        boards = [item.board] if isinstance(item, Reading) else item.boards if isinstance(item, Ambiguous) else []
        return any(self._status(board) in (Status.UNIQUE, Status.GAVE_UP) for board in boards)

    def settle(self, item: Item) -> Item:
        if not (isinstance(item, Reading) and item.doubt):
            return item
        (cause, rivals, last_resorts), written = item.doubt, item.board
        equals = list(dict.fromkeys([written, *rivals]))
        # Numbers that fill just one of them settle it with no solver, also for a board with several solutions.
        filled = [*filter(adds_up, equals)] or [*filter(adds_up, dict.fromkeys(last_resorts))]
        chosen = filled if len(filled) == 1 else self._sound(equals) or self._sound(last_resorts)
        if not chosen and len(equals) == 1:
            chosen = equals
        if len(chosen) != 1 or not (chosen in (filled, equals) or self.is_sound(chosen[0])):
            return Ambiguous(cause, (chosen if len(chosen) > 1 else filled or equals)[:_MOST_CHOICES])
        note = Message("settled", "It was read as %(size)s, the only reading that makes a puzzle.", size=chosen[0].size)
        return replace(item, board=chosen[0], notes=item.notes + [note] * (chosen[0] != written), doubt=None)

    def _sound(self, boards: list[Board]) -> list[Board]:
        return [board for board in dict.fromkeys(boards) if self._status(board) in (Status.UNIQUE, Status.GAVE_UP)]

    def _status(self, board: Board) -> Status:
        if not could_add_up(board):
            return Status.NONE
        if board not in self._known:
            result = solve(board, self._budget or Budget(_SECONDS_FOR_A_BOARD, wall_seconds=math.inf))
            if result.overloaded:
                raise Overloaded
            self._known = dict(list(self._known.items())[-100:]) | {board: result.status}
        return self._known[board]
