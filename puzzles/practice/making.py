"""Making practice positions. Each has a board of its own, so practice gives away no daily and no numbered board.

A position for a harder technique exists only on a board that needs it, and few do. So a plain board's clues are moved
and hidden, one at a time, until it does. Some of its patches are then given, along with all that easier techniques
place after those.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from puzzles.engine import techniques
from puzzles.engine.board import Board, Clue, Game, Patch, Shape
from puzzles.engine.budget import NO_TIME_LIMIT
from puzzles.engine.generator import Recipe, generate_plain
from puzzles.engine.hints import why_ready
from puzzles.engine.hints.argument import technique_for
from puzzles.engine.position import Position
from puzzles.engine.solver import Result, reason
from puzzles.engine.steps import Technique

from .positions import PracticePosition, Topic, with_given

_CHANGES_FOR_EACH_CLUE = 25
_TRIES_ON_A_BOARD = 8
_MOST_EXPLAINED = 4


class _Level(NamedTuple):
    side: int
    open_clues: range
    steps: range
    """The length of the shortest argument. Only one fit always takes one step."""
    most_fitting: int
    """How many clues may have only one fit, where that is the technique."""


_LEVELS = {
    1: _Level(6, range(3, 5), range(1, 4), 3),
    2: _Level(7, range(4, 7), range(1, 4), 2),
    3: _Level(8, range(6, 9), range(1, 5), 2),
    4: _Level(9, range(7, 12), range(2, 5), 1),
    5: _Level(10, range(9, 20), range(3, 6), 1),
}


def positions_for(topic: Topic, rng: Random) -> Iterator[PracticePosition]:
    """Yield positions without end. The same seed gives the same ones."""
    level = _LEVELS[topic.level]
    while True:
        plain = generate_plain(Recipe(topic.game, level.side, level.side), rng).result
        if len(plain.board.clues) > level.open_clues.start and (result := _needing(topic, plain, rng)):
            tries = (_position_on(result, topic.technique, level, rng) for _ in range(_TRIES_ON_A_BOARD))
            if found := next(filter(None, tries), None):
                yield found


def _needing(topic: Topic, result: Result, rng: Random) -> Result | None:
    """Change clues until the board needs the technique. Reasoning finishes each board kept, so it has one solution."""
    patches, count = result.solutions[0], len(result.board.clues)
    clues = list(result.board.clues)
    for change in range(count * _CHANGES_FOR_EACH_CLUE):
        if change >= count and result.hardest is topic.technique and result.board.game is topic.game:
            return result
        index = rng.randrange(count)
        changed = [*clues[:index], _clue_for(patches[index], topic.game, rng), *clues[index + 1 :]]
        board = Board(result.board.width, result.board.height, tuple(changed))
        tried = reason(board, topic.technique, NO_TIME_LIMIT)[0]
        if tried.reasoned and (tried.depth >= result.depth - 1 or change < count):
            clues, result = changed, tried
    return None


def _clue_for(patch: Patch, game: Game, rng: Random) -> Clue:
    row, col = rng.choice(list(patch.cells()))
    if game is Game.SHIKAKU:
        return Clue(row, col, area=patch.area)
    shape = Shape.of(patch.height, patch.width)
    return Clue(row, col, *rng.choice([(shape, patch.area), (shape, None), (Shape.FREEFORM, patch.area)]))


def _position_on(result: Result, technique: Technique, level: _Level, rng: Random) -> PracticePosition | None:
    board, solution = result.board, result.covers[0]
    clues = range(len(board.clues))
    given = frozenset(rng.sample(clues, rng.randint(0, len(clues) - level.open_clues.start)))
    stalled = with_given(board, solution, given, NO_TIME_LIMIT)
    techniques.deduce(stalled, NO_TIME_LIMIT, techniques.FINDERS[: technique.rank])
    if len(stalled.open) not in level.open_clues or len(stalled.open) == len(clues):
        return None
    given = frozenset(clues).difference(stalled.open)
    ready = _ready(with_given(board, solution, given, NO_TIME_LIMIT), technique, level)
    return PracticePosition(board, given, frozenset(ready)) if ready else None


def _ready(start: Position, technique: Technique, level: _Level) -> list[int]:
    """Return the clues with the shortest arguments, or none if the position does not suit the level."""
    settled = [clue for clue in start.open if technique_for(start, clue, NO_TIME_LIMIT) is technique]
    if technique is Technique.ONLY_FIT:
        return settled if len(settled) <= level.most_fitting else []
    lengths = {clue: len(why_ready(start, clue, NO_TIME_LIMIT)) for clue in settled}
    if min(lengths.values(), default=0) not in level.steps:
        return []
    return sorted((clue for clue in settled if lengths[clue] in level.steps), key=lengths.__getitem__)[:_MOST_EXPLAINED]
