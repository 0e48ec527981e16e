"""Make boards: tile at random, repair until the solver finishes, then climb towards the difficulty.

The generator may throw away a good board but never passes a bad one: each goes through `prove`.
"""

from dataclasses import dataclass
from random import Random

from puzzles.engine.board import BoardError, Game, check_size
from puzzles.engine.budget import NO_TIME_LIMIT, Budget
from puzzles.engine.code import encode
from puzzles.engine.grading import Difficulty
from puzzles.engine.grid import grid_of
from puzzles.engine.messages import Message, counted
from puzzles.engine.naming import DIFFICULTY_NAMES, GAME_NAMES
from puzzles.engine.proof import Proven, prove_in_full

from .climbing import climb
from .repairing import repair
from .sketch import Sketch, Stuck
from .targets import Target, target_for
from .tiling import Tiler
from .times_tables import TableTiler

MIN_SIDE = 4
_ATTEMPTS = 400
_SCALES = {Game.PATCHES: (4, 5, 6, 7, 8, 9, 11), Game.SHIKAKU: (7, 8, 9, 10, 12)}
_TINY = 25
_TINY_HARD_SCALES = (4,)  # On a tiny Shikaku board, a few large patches seldom call for a second idea.
LARGE_PATCH = 24


class Unreachable(BoardError):
    """No board of that size and difficulty could be made."""


@dataclass(frozen=True, slots=True)
class Recipe:
    game: Game
    width: int
    height: int
    difficulty: Difficulty | None = None
    symmetric: bool = False
    tables: tuple[int, ...] = ()
    """Keeps every patch to these times tables. The width must be one that `width_for` gives, with no symmetry."""

    def __post_init__(self) -> None:
        check_size(self.width, self.height)
        if min(self.width, self.height) < MIN_SIDE:
            raise BoardError(
                counted(
                    "generator.too_small", "A generated board is at least %(count)s cells each way.", count=MIN_SIDE
                )
            )

    def __str__(self) -> str:
        return str(self.name)

    @property
    def name(self) -> Message:
        size, game = f"{self.width}×{self.height}", GAME_NAMES[self.game]
        if not self.difficulty:
            return Message("kind.ungraded", "%(size)s %(game)s", size=size, game=game)
        difficulty = DIFFICULTY_NAMES[self.difficulty]
        return Message("kind", "%(size)s %(difficulty)s %(game)s", size=size, difficulty=difficulty, game=game)


def generate(recipe: Recipe, rng: Random, budget: Budget = NO_TIME_LIMIT) -> Proven:
    """Make one proven board. The same seed gives the same board."""
    for _ in range(_ATTEMPTS):
        budget.check()
        target = target_for(recipe.game, recipe.width * recipe.height, recipe.difficulty, rng)
        if proven := _attempt(recipe, target, _scales_for(recipe), rng, budget):
            return proven
    raise Unreachable(
        counted(
            "generator.unreachable",
            "No %(kind)s board turned up in %(count)s attempts. Try another size or difficulty.",
            count=_ATTEMPTS,
            kind=recipe.name,
        )
    )


def _scales_for(recipe: Recipe) -> tuple[int, ...]:
    tiny = recipe.game is Game.SHIKAKU and recipe.width * recipe.height <= _TINY
    return _TINY_HARD_SCALES if tiny and recipe.difficulty is Difficulty.HARD else _SCALES[recipe.game]


def _attempt(recipe: Recipe, target: Target, scales: tuple[int, ...], rng: Random, budget: Budget) -> Proven | None:
    grid = grid_of(recipe.width, recipe.height)
    scale = rng.choice(scales)
    tiler = TableTiler(grid, rng, scale, recipe.tables) if recipe.tables else Tiler(grid, rng, scale)
    empty = Sketch(grid, recipe.symmetric, recipe.game is Game.PATCHES, {})
    try:
        sketch, result = repair(empty.on(tiler.tile(), tiler), target, tiler, budget)
        result = climb(sketch, result, target, tiler, budget)
    except Stuck:
        return None
    proven = prove_in_full(encode(result.board), budget)
    return proven if recipe.difficulty in (None, proven.difficulty) else None
