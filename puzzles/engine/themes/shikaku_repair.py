"""Find numbers for a figure: tile around its cells, then retile wherever the solver finds fault."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from puzzles.engine.board import Board, Clue, Shape
from puzzles.engine.budget import Budget
from puzzles.engine.generator import LARGE_PATCH
from puzzles.engine.generator.sketch import Stuck
from puzzles.engine.generator.targets import Target
from puzzles.engine.grid import Mask, union
from puzzles.engine.solver import Result, reason
from puzzles.engine.steps import Technique

from .shikaku_tiling import Tilings

GIANT = 500
"""From this many cells, a board must have large patches."""
_CELLS_FOR_EACH_LARGE_PATCH = 200
_MOST_TWOS = 0.28
_STALLED = 1000  # Any board that the solver finishes is nearer its target than one on which it stalls.
_HOPELESS = 2 * _STALLED
_CLUES_FOR_EACH_CHANGE = 50


class _Trial(NamedTuple):
    board: Board
    patches: list[Mask]
    shortfall: int
    faults: list[list[Mask]]
    """Groups of patches. The next change cuts one patch of each group afresh."""


def number(blank: Board, target: Target, rng: Random, budget: Budget) -> Board:
    """Give each blank clue a number, so that the board meets the target. Raises `Stuck` if the figure will not do."""
    patience = len(blank.clues) + 10
    tilings = Tilings(blank, _taste(blank, rng), rng, budget)
    best = _try(blank, tilings.tile(_large_patches(blank, tilings), patience), tilings, target, budget)
    idle = 0
    while best.shortfall:
        idle += 1
        if idle > patience:
            raise Stuck
        patches = best.patches
        for group in best.faults:
            if (patch := rng.choice(group)) in patches:
                patches = tilings.retile(patches, patch)
        if patches is best.patches:
            continue
        trial = _try(blank, patches, tilings, target, budget)
        if trial.shortfall < best.shortfall:
            idle = 0
        if trial.shortfall <= best.shortfall:
            best = trial
    return best.board


def _try(blank: Board, tiling: list[Mask], tilings: Tilings, target: Target, budget: Budget) -> _Trial:
    cells = union(tilings.grid.cell(row, col) for row, col, _, _ in blank.clues)
    patches = sorted(tiling, key=cells.__and__)
    clues = (
        Clue(row, col, Shape.FREEFORM, patch.bit_count())
        for (row, col, _, _), patch in zip(blank.clues, patches, strict=True)
    )
    board = Board(blank.width, blank.height, tuple(clues))
    if sum(patch.bit_count() >= LARGE_PATCH for patch in patches) < _large_patches_wanted(board):
        return _Trial(board, patches, _HOPELESS, [])
    result, position = reason(board, target.hardest, budget)
    if position.open:
        groups = [[patches[clue] for clue in group.open] for group in position.groups(budget)]
        return _Trial(board, patches, _STALLED + len(position.open), groups)
    twos = [patch for patch in patches if patch.bit_count() == 2]
    spare_twos = max(0, len(twos) - int(_MOST_TWOS * len(patches)))
    late = [patches[clue] for clue in _placed_after(result, target.depth[1])]
    shortfall = (len(late) or target.shortfall(result)) + spare_twos
    anywhere = [patches] * (1 + len(patches) // _CLUES_FOR_EACH_CHANGE)
    return _Trial(board, patches, shortfall, [late] if late else [twos] if spare_twos else anywhere)


def _placed_after(result: Result, depth: int) -> list[int]:
    """List the clues that keep a board deeper than it may be."""
    late: list[int] = []
    for wave in result.waves:
        if wave[0].technique is not Technique.ONLY_FIT:
            depth -= 1
        elif depth < 0:
            late += [step.clue for step in wave]
    return late


def _large_patches_wanted(board: Board) -> int:
    cells = board.width * board.height
    return cells // _CELLS_FOR_EACH_LARGE_PATCH if cells >= GIANT else 0


def _large_patches(blank: Board, tilings: Tilings) -> list[Mask]:
    """Choose a giant's large patches before the small ones take their room, with spares for those that are lifted."""
    wanted = _large_patches_wanted(blank)
    large = [mask for mask in tilings.weights if mask.bit_count() >= LARGE_PATCH]
    chosen: list[Mask] = []
    while large and len(chosen) < 2 * wanted:
        chosen.append(tilings.rng.choice(large))
        large = [mask for mask in large if not mask & chosen[-1]]
    if wanted and len(chosen) <= wanted:
        raise Stuck
    return chosen


def _taste(blank: Board, rng: Random) -> Callable[[int, int], float]:
    """Weigh sizes as people choose them: stout more than thin, and some numbers favoured on each board."""
    cells = blank.width * blank.height
    mean, largest = cells / len(blank.clues), min(48, cells // 3)
    favoured = rng.sample((3, 4, 5, 6, 8, 9, 10, 12), 3)

    def weight(height: int, width: int) -> float:
        area, length = height * width, max(height, width)
        if not 2 <= area <= largest or length > 12:
            return 0
        liking = 2.5 if area in favoured else 1
        slenderness = length / min(height, width)
        return liking / (1 + (area / (2 * mean)) ** 3) / (1 + (slenderness / 3) ** 3)

    return weight
