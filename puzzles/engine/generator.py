"""Make boards: tile at random, repair until the solver finishes, then climb towards the difficulty.

The generator may throw away a good board but never passes a bad one: each goes through `prove`.
"""

from dataclasses import dataclass
from random import Random

from .board import BoardError, Game, check_size
from .budget import NO_TIME_LIMIT, Budget
from .code import encode
from .grading import Difficulty
from .grid import Mask, grid_of
from .position import Position
from .proof import Proven, prove
from .sketch import Sketch, Stuck
from .solver import Result, reason
from .steps import Technique
from .targets import Target, target_for
from .tiling import Tiler, random_cell

MIN_SIDE = 4
_ATTEMPTS = 400
_REPAIRS = 40
_SCALES = {Game.PATCHES: (4, 5, 6, 7, 8, 9, 11), Game.SHIKAKU: (7, 8, 9, 10, 12)}


class Unreachable(BoardError):
    """No board of that size and difficulty could be made."""


@dataclass(frozen=True, slots=True)
class Recipe:
    game: Game
    width: int
    height: int
    difficulty: Difficulty | None = None
    symmetric: bool = False

    def __post_init__(self) -> None:
        check_size(self.width, self.height)
        if min(self.width, self.height) < MIN_SIDE:
            raise BoardError(f"A generated board is at least {MIN_SIDE} cells each way.")

    def __str__(self) -> str:
        difficulty = f" {self.difficulty.title()}" if self.difficulty else ""
        return f"{self.width}×{self.height}{difficulty} {self.game.title()}"


def generate(recipe: Recipe, rng: Random, budget: Budget = NO_TIME_LIMIT) -> Proven:
    """Make one proven board. The same seed gives the same board."""
    for _ in range(_ATTEMPTS):
        budget.check()
        target = target_for(recipe.game, recipe.width * recipe.height, recipe.difficulty, rng)
        if proven := _attempt(recipe, target, rng, budget):
            return proven
    raise Unreachable(f"No {recipe} board turned up in {_ATTEMPTS} attempts. Try another size or difficulty.")


def generate_plain(recipe: Recipe, rng: Random) -> Proven:
    """Make a board quickly, of whatever difficulty it turns out, with clues that hide nothing."""
    plain = Recipe(recipe.game, recipe.width, recipe.height)
    while True:
        if proven := _attempt(plain, Target(plain.game, None, Technique.LOOK_AHEAD), rng, NO_TIME_LIMIT):
            return proven


def _attempt(recipe: Recipe, target: Target, rng: Random, budget: Budget) -> Proven | None:
    grid = grid_of(recipe.width, recipe.height)
    tiler = Tiler(grid, rng, rng.choice(_SCALES[recipe.game]))
    empty = Sketch(grid, recipe.symmetric, recipe.game is Game.PATCHES, {})
    try:
        sketch, result = _repair(empty.on(tiler.tile(), tiler), target, tiler, budget)
        result = _climb(sketch, result, target, tiler, budget)
    except Stuck:
        return None
    proven = prove(encode(result.board), budget)
    return proven if recipe.difficulty in (None, proven.difficulty) else None


def _repair(sketch: Sketch, target: Target, tiler: Tiler, budget: Budget) -> tuple[Sketch, Result]:
    hardest = target.hardest if target.difficulty else Technique.SHARED_CELLS
    for _ in range(_REPAIRS + len(sketch.pieces)):
        result, position = reason(sketch.board(), hardest, budget)
        if result.reasoned:
            return sketch, result
        order = sketch.order()
        for group in position.groups():
            sketch = _block_a_rival(sketch, order, group, tiler)
    raise Stuck


def _block_a_rival(sketch: Sketch, order: list[Mask], stalled: Position, tiler: Tiler) -> Sketch:
    """Move a clue so that one surviving wrong candidate holds two clues, or loses its own."""
    rng = tiler.rng
    clues = [clue for clue in stalled.open if order[clue] in sketch.pieces]
    if not clues:
        return sketch
    rng.shuffle(clues)
    for clue in clues[:6] if rng.random() > 0.1 else ():
        rival = rng.choice([mask for mask in stalled.candidates[clue] if mask != order[clue]])
        for other in clues:
            spots = sketch.pieces[order[other]].spots & (~rival if other == clue else rival)
            if spots:
                return sketch.moved(order[other], random_cell(spots, rng))
    return sketch.retiled(order[clues[0]], tiler)


def _climb(sketch: Sketch, result: Result, target: Target, tiler: Tiler, budget: Budget) -> Result:
    """Keep each small change after which the solver still finishes and the target is no further off."""
    shortfall, patience = target.shortfall(result), 4 * len(sketch.pieces) + 20
    idle = 0
    while shortfall:
        idle += 1
        if idle > patience:
            raise Stuck
        changed = _change(sketch, result, target, tiler)
        if changed.pieces == sketch.pieces:
            continue
        outcome, _ = reason(changed.board(), target.hardest, budget)
        if outcome.reasoned and (distance := target.shortfall(outcome)) <= shortfall:
            idle = idle if distance == shortfall else 0
            sketch, result, shortfall = changed, outcome, distance
    return result


def _change(sketch: Sketch, result: Result, target: Target, tiler: Tiler) -> Sketch:
    rng, order = tiler.rng, sketch.order()
    least, most = target.opening(len(order), sketch.grid.width * sketch.grid.height)
    opening = result.opening
    if len(opening) > most and rng.random() < 0.7:
        order = [order[clue] for clue in opening]
    elif len(opening) < least and rng.random() < 0.7:
        order = [patch for clue, patch in enumerate(order) if clue not in opening]
    patch = rng.choice(order)
    piece, roll = sketch.pieces[patch], rng.random()
    if target.game is Game.PATCHES and roll < 0.65:
        return _hide_or_show(sketch, order, target, rng)
    if (elsewhere := piece.spots & ~piece.cell) and roll < 0.9:
        return sketch.moved(patch, random_cell(elsewhere, rng))
    return sketch.retiled(patch, tiler)


def _hide_or_show(sketch: Sketch, patches: list[Mask], target: Target, rng: Random) -> Sketch:
    """Hide what the target wants more of hidden, and otherwise flip anything."""
    pieces, count = sketch.pieces, len(sketch.pieces)
    wanted = []
    if sum(not piece.shows_number for piece in pieces.values()) < target.hidden_numbers(count)[0]:
        wanted += [(patch, False) for patch in patches if pieces[patch].shows_number]
    if sum(not piece.shows_shape for piece in pieces.values()) < target.hidden_shapes(count)[0]:
        wanted += [(patch, True) for patch in patches if pieces[patch].shows_shape]
    patch, flip_shape = rng.choice(wanted) if wanted else (rng.choice(patches), rng.random() < 0.5)
    piece = pieces[patch]
    return sketch.showing(patch, shape=piece.shows_shape ^ flip_shape, number=piece.shows_number == flip_shape)
