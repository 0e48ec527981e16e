"""For the editor: where a board is ambiguous, and the little that would settle it."""

from contextlib import suppress
from random import Random

from .board import Board, BoardError, Clue, Game, Patch, Shape
from .budget import Budget, OutOfBudget
from .drawing import completed
from .grid import Mask
from .messages import Message
from .position import Position
from .rules import clues_in
from .search import search
from .solver import Result, Status, solve_in_full
from .steps import Technique
from .techniques import deduce, up_to
from .verdict import disputed

_CHANGES = 300


def ambiguous_cells(result: Result, budget: Budget) -> Mask:
    """Return the cells whose clue differs between solutions: all of them, if the budget allows."""
    cells, first = disputed(result), result.covers[0]
    with suppress(OutOfBudget):
        position = Position(result.board, budget)
        deduce(position, budget, up_to(Technique.SHARED_CELLS))
        for clue in position.open:
            for candidate in position.candidates[clue]:
                if (candidate ^ first[clue]) & ~cells:
                    for cover in search(position.supposing(clue, candidate), budget, count_to=1)[1]:
                        for one, other in zip(first, cover, strict=True):
                            cells |= one ^ other
    return cells


def make_unique(board: Board, wanted: list[Patch], rng: Random, budget: Budget, *, keep_patches: bool = False) -> Board:
    """Show numbers and shapes, or failing that move clues, until one solution is left, which has the `wanted` patches.

    Those that no solution has are passed over, or with `keep_patches` are an error that says why.
    """
    wanted = completed(board, wanted, budget, must_keep=keep_patches)
    given = {patch: board.clues[clues_in(board, patch)[0]] for patch in wanted}
    clues = dict(given)

    def attempt(changed: dict[Patch, Clue]) -> Result:
        return solve_in_full(Board(board.width, board.height, tuple(changed.values())), budget)

    for _ in range(_CHANGES):
        if (result := attempt(clues)).status is Status.UNIQUE:
            break
        rival = next(solution for solution in result.solutions if set(solution) != set(wanted))
        patch, clue = _rule_out(clues, dict(zip(result.board.clues, rival, strict=True)), board.game, rng)
        clues[patch] = clue
    else:
        raise BoardError(
            Message(
                "make_unique.not_found", "No placing of the clues was found that makes these patches the only solution."
            )
        )
    for patch in wanted:  # A later change may have made an earlier one needless.
        if clues[patch] != given[patch] and attempt(clues | {patch: given[patch]}).status is Status.UNIQUE:
            clues[patch] = given[patch]
    return Board(board.width, board.height, tuple(clues.values()))


def _rule_out(clues: dict[Patch, Clue], rival: dict[Clue, Patch], game: Game, rng: Random) -> tuple[Patch, Clue]:
    shown, moved = [], []
    for patch, clue in clues.items():
        other, shape = rival[clue], Shape.of(patch.height, patch.width)
        if other.area != patch.area:
            shown.append((patch, clue._replace(area=patch.area)))
        elif game is Game.PATCHES and not shape.allows(other.height, other.width):
            shown.append((patch, clue._replace(shape=shape)))
        moved += [(patch, clue._replace(row=r, col=c)) for r, c in patch.cells() if not other.holds(r, c)]
    return rng.choice(shown or moved)
