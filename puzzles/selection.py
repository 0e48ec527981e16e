"""Choosing the shipped boards from many more, for variety and for the figures of boards set by people."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import NamedTuple

from .engine.board import Game, Shape
from .engine.code import fingerprint
from .engine.generator import Recipe, generate
from .engine.grading import DIFFICULTIES
from .engine.proof import Proven


class Figures(NamedTuple):
    """Each is a count for every clue."""

    cells: float
    dominoes: float
    freeform: float
    square: float
    wide: float
    blank: float


class Plan(NamedTuple):
    game: Game
    sizes: tuple[tuple[int, int], ...]
    counts: tuple[int, ...]
    """How many of each difficulty at each size, from Easy up."""
    symmetric: float
    surplus: int
    """How many boards are made for each that is kept."""
    figures: Figures


PLANS = {
    "catalog": Plan(
        Game.PATCHES,
        ((6, 6), (7, 7), (8, 8), (10, 10)),
        (60, 70, 70),
        symmetric=1.0,
        surplus=10,
        figures=Figures(cells=4.9, dominoes=0.18, freeform=0.59, square=0.07, wide=0.16, blank=0.08),
    ),
    "library": Plan(
        Game.SHIKAKU,
        ((7, 7), (8, 8), (10, 10), (12, 12), (14, 14), (15, 15), (18, 12), (20, 15)),
        (60, 80, 75, 35),
        symmetric=0.8,
        surplus=6,
        figures=Figures(cells=5.6, dominoes=0.16, freeform=1, square=0, wide=0, blank=0),
    ),
}
_TOLERANCE = Figures(cells=0.3, dominoes=0.03, freeform=0.04, square=0.03, wide=0.03, blank=0.05)


def select(plan: Plan, seed: str, track: Callable[[Sequence[Recipe], str], Iterable[Recipe]]) -> list[Proven]:
    """Return the collection in its order: in blocks by size, each from easy to hard."""
    chosen: list[Proven] = []
    seen: set[str] = set()
    for width, height in plan.sizes:
        block: list[Proven] = []
        for difficulty, count in zip(DIFFICULTIES, plan.counts, strict=False):
            symmetric = round(count * plan.symmetric)
            for wanted, is_symmetric in ((symmetric, True), (count - symmetric, False)):
                recipe = Recipe(plan.game, width, height, difficulty, is_symmetric)
                rng = Random(f"{seed} {recipe} {is_symmetric}")
                made = [generate(recipe, rng) for _ in track([recipe] * wanted * plan.surplus, str(recipe))]
                fresh = {fingerprint(proven.board): proven for proven in made}
                unseen = [fresh[key] for key in fresh if key not in seen]
                suitable = unseen if plan.game is Game.PATCHES else _scoring_like_their_difficulty(unseen)
                block += _pick(suitable, wanted, plan.figures)
                seen.update(fresh)
        chosen += sorted(block, key=_by_difficulty if plan.game is Game.PATCHES else lambda p: (p.result.score,))
    return chosen


def _scoring_like_their_difficulty(boards: list[Proven]) -> list[Proven]:
    """Keep a third: the low scores if Easy, up to the high ones if Expert, so that order by score gets harder."""
    start = DIFFICULTIES.index(boards[0].difficulty) * 2 * len(boards) // 9
    return sorted(boards, key=lambda proven: proven.result.score)[start : start + len(boards) // 3]


def _by_difficulty(proven: Proven) -> tuple[int, ...]:
    return DIFFICULTIES.index(proven.difficulty), proven.result.depth, proven.result.score


def _pick(boards: list[Proven], count: int, goal: Figures) -> list[Proven]:
    """Keep, one at a time, the board that pulls the totals towards the goal and looks least like the others."""
    left = [(_excess(proven, goal), _look(proven), proven) for proven in boards]
    totals, looks = [0.0] * len(goal), Counter[tuple[str, int]]()
    kept: list[Proven] = []
    while len(kept) < count:
        best = min(
            left,
            key=lambda item: (
                sum(abs(total + more) for total, more in zip(totals, item[0], strict=True))
                + 2 * sum(looks[trait] for trait in item[1])
            ),
        )
        left.remove(best)
        totals = [total + more for total, more in zip(totals, best[0], strict=True)]
        looks.update(best[1])
        kept.append(best[2])
    return kept


def _excess(proven: Proven, goal: Figures) -> list[float]:
    board = proven.board
    shapes = Counter(clue.shape for clue in board.clues)
    counts = Figures(
        cells=board.width * board.height,
        dominoes=sum(patch.area == 2 for patch in proven.solution),
        freeform=shapes[Shape.FREEFORM],
        square=shapes[Shape.SQUARE],
        wide=shapes[Shape.WIDE],
        blank=sum(clue.shape is Shape.FREEFORM and not clue.area for clue in board.clues),
    )
    return [
        (count / len(board.clues) - wanted) / tolerance
        for count, wanted, tolerance in zip(counts, goal, _TOLERANCE, strict=True)
    ]


def _look(proven: Proven) -> list[tuple[str, int]]:
    return [("clues", len(proven.board.clues)), ("largest", max(patch.area for patch in proven.solution))]
