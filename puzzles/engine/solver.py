"""The one solver: reason as a person does, and search only where reasoning stalls."""

from dataclasses import dataclass, field
from enum import StrEnum
from operator import attrgetter

from .board import Board, Patch
from .budget import NO_TIME_LIMIT, Budget, OutOfBudget, Overloaded
from .grid import grid_of
from .position import Contradiction, Position
from .search import Cover, search
from .steps import Technique, Wave
from .techniques import deduce, up_to

# Past this many candidates, looking ahead costs more than learning by search that a board is ambiguous.
_LOOK_AHEAD_AT_ONCE = 1500


class Status(StrEnum):
    UNIQUE = "unique"
    MULTIPLE = "multiple"
    NONE = "none"
    GAVE_UP = "gave_up"


@dataclass(slots=True)
class Result:
    board: Board
    status: Status = Status.GAVE_UP
    count: int = 0
    covers: list[Cover] = field(default_factory=list)
    waves: list[Wave] = field(default_factory=list)
    reasoned: bool = False
    """Whether the waves finish the board, or show that nothing can."""
    score: int = 0
    """The number of candidates at the start."""
    overloaded: bool = False
    """Whether it gave up because the machine was busy, with its budget unspent."""

    @property
    def solutions(self) -> list[list[Patch]]:
        """Up to two solutions, each with one patch for each clue."""
        grid = grid_of(self.board.width, self.board.height)
        return [grid.patches(cover) for cover in self.covers]

    @property
    def hardest(self) -> Technique | None:
        """The hardest technique needed, or None where the board needs a guess."""
        if not self.reasoned:
            return None
        used = {wave[0].technique for wave in self.waves}
        return max(used, key=attrgetter("rank"), default=Technique.ONLY_FIT)

    @property
    def depth(self) -> int:
        """The number of waves that are not plain placements."""
        return len(self.waves) - [wave[0].technique for wave in self.waves].count(Technique.ONLY_FIT)

    @property
    def opening(self) -> list[int]:
        """The clues with one candidate at the start."""
        return [step.clue for wave in self.waves[:1] for step in wave if step.technique is Technique.ONLY_FIT]

    @property
    def is_guess_free(self) -> bool:
        return self.status is Status.UNIQUE and self.hardest not in (None, Technique.CHAIN)


def solve(board: Board, budget: Budget = NO_TIME_LIMIT, *, count_to: int = 2) -> Result:
    """Solve a board, counting its solutions up to `count_to`, which is at least 2."""
    result = Result(board)
    try:
        position = Position(board, budget)
        result.score = position.count_candidates()
        result.waves += deduce(position, budget, up_to(Technique.AREA_COUNT))
        if position.open and position.count_candidates() <= _LOOK_AHEAD_AT_ONCE:
            result.waves += deduce(position, budget, up_to(Technique.LOOK_AHEAD))
        count, covers = search(position, budget, count_to) if position.open else (1, [position.reach])
        if count == 1 and position.open:
            result.waves += deduce(position, budget, up_to(Technique.CHAIN))
    except Contradiction:
        result.status, result.reasoned = Status.NONE, True
    except OutOfBudget as error:
        result.overloaded = isinstance(error, Overloaded)
    else:
        result.status = {0: Status.NONE, 1: Status.UNIQUE}.get(count, Status.MULTIPLE)
        result.count, result.covers, result.reasoned = count, covers, not position.open
    return result


def solve_in_full(board: Board, budget: Budget) -> Result:
    """Solve for a caller that has no use for a result that gave up."""
    result = solve(board, budget)
    if result.overloaded:
        raise Overloaded("The machine is too busy.")
    if result.status is Status.GAVE_UP:
        raise OutOfBudget("The time or the memory allowed ran out.")
    return result


def reason(board: Board, hardest: Technique, budget: Budget) -> tuple[Result, Position]:
    """Go as far as the techniques up to `hardest` go on a board that is known to have a solution."""
    position = Position(board, budget)
    result = Result(board, score=position.count_candidates())
    result.waves = deduce(position, budget, up_to(hardest))
    if not position.open:
        result.status, result.count, result.covers, result.reasoned = Status.UNIQUE, 1, [position.reach], True
    return result, position
