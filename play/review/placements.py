"""A log of moves as the patches that the player drew: how long each took, whether it was right, and what it needed."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from play.saves.checks import grouped
from play.saves.merging import Log
from play.saves.moves import EFFECTS, Move, replay
from puzzles import solver_api
from puzzles.engine.board import Board, BoardError, Patch
from puzzles.engine.code import encode
from puzzles.engine.steps import Technique
from puzzles.solver_api import Answer, Change

from .timing import Timing, timing_of

MOST_CHANGES = 20_000
"""Patches put on or taken off in one log. Undoing and redoing a Clear could otherwise make millions."""

Ask = Callable[..., Answer]
"""Puts one of `solver_api`'s questions, under some budget."""


@dataclass(frozen=True, slots=True)
class Placement:
    patch: Patch
    spent_ms: int
    """Since the patch before it, without pauses."""
    right: bool
    technique: Technique | None
    move: int
    """Its index in the log."""
    hinted: bool
    """A hint came since the last right patch."""
    repeated: bool
    """The player had drawn this very patch before."""
    timed: bool
    """False where the log cannot tell thinking from time away, so that `spent_ms` is an estimate."""

    @property
    def is_own_find(self) -> bool:
        """Whether its time says how quickly the player finds such a patch."""
        return self.right and self.timed and not (self.hinted or self.repeated)


class History:
    """What each move of a log did to the patches on the board, and when. The log must have passed a save's checks."""

    def __init__(self, board: Board, log: Log, opened: int | None) -> None:
        self.code, self.moves = encode(board), log["moves"]
        self.timing: Timing = timing_of(log, opened)
        self.changes = list(_changes(self.moves))
        position = replay(board, self.moves)
        self.finish = position.patches if position.solved else []

    def placements(self, ask: Ask, *, techniques: bool = True) -> list[Placement]:
        """Return each patch that was drawn. Undo, Redo and going back to a checkpoint draw none."""
        answer = ask(solver_api.judge, code=self.code, finish=self.finish, changes=self.changes, techniques=techniques)
        judged, placements, seen = iter(answer["judged"]), [], set()
        spent, hinted, timed = 0, False, True
        for index, (_removed, added, is_drawn) in enumerate(self.changes):
            spent += self.timing.gaps[index]
            hinted |= self.moves[index]["do"] == "hint"
            timed &= not self.timing.doubt and index not in self.timing.unknown
            for patch in added if is_drawn else ():
                right, technique = next(judged)
                placements.append(Placement(patch, spent, right, technique, index, hinted, patch in seen, timed))
                seen.add(patch)
                spent, hinted, timed = 0, hinted and not right, not self.timing.doubt
        return placements

    def board_before(self, move: int) -> list[Patch]:
        on_board: dict[Patch, None] = {}
        for removed, added, _is_drawn in self.changes[:move]:
            for patch in removed:
                del on_board[patch]
            on_board.update(dict.fromkeys(added))
        return list(on_board)


def _changes(moves: list[Move]) -> Iterator[Change]:
    on_board: set[Patch] = set()
    done: list[Change] = []
    undone: list[Change] = []
    count = 0
    for move in moves:
        removed: list[Patch] = []
        added: list[Patch] = []
        if move["do"] == "undo" and done:
            undone.append(done.pop())
            added, removed, _is_drawn = undone[-1]
        elif move["do"] == "redo" and undone:
            done.append(undone.pop())
            removed, added, _is_drawn = done[-1]
        elif move["do"] not in ("undo", "redo") and any(move.get(effect) for effect in EFFECTS):
            adds, removes = (
                dict.fromkeys(Patch(*patch) for patch in one) for one in (move.get("add", ()), move.get("remove", ()))
            )
            removed = [patch for patch in removes if patch in on_board and patch not in adds]
            added = [patch for patch in adds if patch not in on_board]
            done.append((removed, added, False))
            undone.clear()
        if (count := count + len(removed) + len(added)) > MOST_CHANGES:
            most = {"most": grouped(MOST_CHANGES)}
            raise BoardError(_("A review follows up to %(most)s patches being put on or taken off.") % most)
        on_board.difference_update(removed)
        on_board.update(added)
        yield removed, added, move["do"] in ("place", "mark", "hint")
