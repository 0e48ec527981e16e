"""A player's own positions, judged by the solver: which patches were right, and what each one needed."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from . import techniques
from .board import Board, Patch
from .budget import Budget
from .check import check
from .hints import next_patch
from .hints.argument import short_argument_for, technique_for
from .hints.sentences import Explanation, explain_argument
from .position import Position
from .rules import clues_in
from .search import Cover, search
from .steps import Technique


class Judged(NamedTuple):
    right: bool
    technique: Technique | None = None
    """The hardest one in the easiest argument for this very patch. None if it is wrong, or was not within reach."""


class Ready(NamedTuple):
    """A patch that could have been placed, once the wrong ones were gone."""

    wrong: list[Patch]
    steps: list[Explanation]
    technique: Technique | None


class Judge:
    def __init__(self, board: Board, finish: Collection[Patch], budget: Budget) -> None:
        """`finish` is the solution that the player reached, or nothing."""
        self.board, self.budget = board, budget
        self._solution = check(board, list(finish), [], budget).solution
        self._start = self._latest = Position(board, budget)
        self._clue_of = {self._start.grid.patch(mask): clue for clue, mask in enumerate(self._solution)}
        self._placed: set[Patch] = set()
        narrowed = self._start.copy()
        techniques.deduce(narrowed, budget, techniques.up_to(Technique.SHARED_CELLS))
        self._is_unique = not narrowed.open or len(search(narrowed, budget, count_to=2)[1]) == 1

    def is_right(self, on_board: Collection[Patch], patch: Patch) -> bool:
        """Where a board has several solutions, a patch is right if one of them has it beside the earlier patches."""
        self.budget.check()
        if self._is_unique:
            return patch in self._clue_of
        return patch not in check(self.board, [*self._apart(on_board, patch), patch], [], self.budget).wrong

    def judge(self, on_board: Collection[Patch], patch: Patch) -> Judged:
        """`on_board` is what stood beside the patch once it was down."""
        if not self.is_right(on_board, patch):
            return Judged(False)
        position = self._position(self._apart(on_board, patch))[0]
        return Judged(True, technique_for(position, clues_in(self.board, patch)[0], self.budget))

    def ready(self, on_board: Collection[Patch], chosen: Patch, *, quick: bool = False) -> Ready:
        """Return the easiest patch. The one that the player went on to draw is preferred, if it was as easy."""
        position, solution, wrong = self._position(self._apart(on_board))
        if not position.open:
            return Ready(wrong, [], None)
        steps = next_patch(position, solution, self.budget, by_position=False, quick=quick)[1]
        technique, mask = _hardest(steps), position.grid.mask(*chosen)
        clue = next((clue for clue in position.open if solution[clue] == mask), None)
        if technique and clue is not None and steps[-1].placed != chosen:
            needed = technique_for(position, clue, self.budget)
            if needed and needed.rank <= technique.rank:
                own = self._short_reasons(position, clue)
                steps = own if 0 < len(own) <= len(steps) else steps
        return Ready(wrong, steps, _hardest(steps))

    def why(self, on_board: Collection[Patch], patch: Patch) -> Ready:
        """Return the reasons for one right patch, or none if they would be long: it was then not there to be seen."""
        position, _, wrong = self._position(self._apart(on_board, patch))
        steps = self._short_reasons(position, clues_in(self.board, patch)[0])
        return Ready(wrong, steps, _hardest(steps))

    def _short_reasons(self, position: Position, clue: int) -> list[Explanation]:
        return explain_argument(short_argument_for(position, clue, self.budget), position, self.budget)

    def _position(self, patches: list[Patch]) -> tuple[Position, Cover, list[Patch]]:
        """Return what the right patches leave, a solution that agrees, and the wrong patches."""
        if not self._is_unique:
            wrong, _, position, solution = check(self.board, patches, [], self.budget)
            return position, solution, wrong
        right = self._clue_of.keys() & patches
        if not right >= self._placed:
            self._latest, self._placed = self._start, set()
        if fresh := [self._clue_of[patch] for patch in right - self._placed]:
            self._latest, self._placed = self._latest.copy(), right
            for clue in fresh:
                self._latest.keep(clue, [self._solution[clue]])
            self._latest.settle(fresh)
        return self._latest, self._solution, [patch for patch in patches if patch not in right]

    def _apart(self, patches: Collection[Patch], other: Patch | None = None) -> list[Patch]:
        """No page lets patches overlap, but a log may say that they did. The later one then stands."""
        grid, kept = self._start.grid, []
        covered = grid.mask(*other) if other else 0
        for patch in reversed(list(patches)):
            if not covered & (mask := grid.mask(*patch)):
                covered |= mask
                kept.append(patch)
        return kept[::-1]


def _hardest(steps: Sequence[Explanation]) -> Technique | None:
    return max((step.technique for step in steps if step.technique), key=lambda one: one.rank, default=None)
