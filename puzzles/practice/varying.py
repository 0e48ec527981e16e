"""From one practice position to another, by a random walk.

Few positions need a harder technique, so drawing them at random takes seconds. But a small change to one often gives
another. So patches are cut afresh and clues are moved and reworded, and each change is kept if the solver still
finishes the board and the position still suits its topic.
"""

from collections.abc import Iterator
from random import Random

from puzzles.engine.board import Board, Clue, Game, Patch, Shape
from puzzles.engine.budget import NO_TIME_LIMIT
from puzzles.engine.generator.tiling import Tiler
from puzzles.engine.grid import Mask, union
from puzzles.engine.position import Position
from puzzles.engine.solver import Result, reason
from puzzles.engine.steps import Technique

from .levels import stall
from .positions import Topic

_CUTS = 0.4
_USUAL_AREA = 6


def walk(topic: Topic, start: Position, solution: list[Mask], rng: Random) -> Iterator[tuple[Position, list[Mask]]]:
    """Yield the position and its solution after each try at a change, whether or not that was kept."""
    tiler = Tiler(start.grid, rng, _USUAL_AREA)
    while True:
        patch = solution[rng.choice(start.open)]
        if rng.random() < _CUTS:
            kept = dict(zip(solution, start.board.clues, strict=True))
            patches = tiler.retile(solution, rng.choice([patch, rng.choice(solution)]))
        else:
            kept = {mask: clue for mask, clue in zip(solution, start.board.clues, strict=True) if mask != patch}
            patches = solution
        clues = (kept.get(mask) or clue_for(start.grid.patch(mask), topic.game, rng) for mask in patches)
        board = Board(start.board.width, start.board.height, tuple(clues))
        if board.game is topic.game and (result := reasoned(board)):
            # A new patch is given if most of its cells were.
            free = union(solution[clue] for clue in start.open)
            given = [n for n, mask in enumerate(result.covers[0]) if 2 * (mask & free).bit_count() < mask.bit_count()]
            if found := stall(topic, result, given):
                start, solution = found, result.covers[0]
        yield start, solution


def reasoned(board: Board) -> Result | None:
    """Reasoning that finishes a board proves that it has one solution, and needs no guess."""
    result = reason(board, Technique.LOOK_AHEAD, NO_TIME_LIMIT)[0]
    return result if result.reasoned else None


def clue_for(patch: Patch, game: Game, rng: Random) -> Clue:
    row, col = rng.choice(list(patch.cells()))
    if game is Game.SHIKAKU:
        return Clue(row, col, area=patch.area)
    shape = Shape.of(patch.height, patch.width)
    return Clue(row, col, *rng.choice([(shape, patch.area), (shape, None), (Shape.FREEFORM, patch.area)]))
