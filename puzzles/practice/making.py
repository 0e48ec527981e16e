"""Making practice positions.

A position for a harder technique exists only on a board that needs it, and few do. So each starts from a proven board
that does. Its clues are moved and reworded, one at a time, for as long as it still does, which makes another board.
Some patches are then given, along with all that easier techniques place after those.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from puzzles.engine import techniques
from puzzles.engine.board import Board, Clue, Game, Patch, Shape
from puzzles.engine.budget import NO_TIME_LIMIT
from puzzles.engine.hints import why_ready
from puzzles.engine.hints.argument import technique_for
from puzzles.engine.position import Position
from puzzles.engine.solver import Result, reason
from puzzles.engine.steps import Technique

from .positions import PracticePosition, Topic, with_given

_CHANGES_FOR_EACH_CLUE = 2
_TRIES_ON_A_BOARD = 12
_MOST_EXPLAINED = 4


class _Level(NamedTuple):
    sides: tuple[int, ...]
    open_clues: range
    steps: range
    """The length of the shortest argument. Only one fit always takes one step."""
    most_fitting: int
    """How many clues may have only one fit, where that is the technique."""


_LEVELS = {
    1: _Level((6, 7), range(3, 5), range(1, 4), 3),
    2: _Level((7,), range(4, 7), range(1, 4), 2),
    3: _Level((7, 8), range(5, 9), range(1, 5), 2),
    4: _Level((8, 10), range(7, 11), range(1, 5), 1),
    5: _Level((10,), range(9, 20), range(2, 6), 1),
}
LONGEST_SIDE = max(max(level.sides) for level in _LEVELS.values())


def positions_for(topic: Topic, sources: Sequence[Result], rng: Random) -> Iterator[PracticePosition]:
    """Yield positions without end, each on a new board. The same sources and seed give the same ones."""
    level, seen = _LEVELS[topic.level], {source.board for source in sources}
    suitable = [
        source
        for source in sources
        if source.board.width in level.sides
        and len(source.board.clues) > level.open_clues.start
        and _needs(source, topic.technique)
        and (topic.game is Game.PATCHES or source.board.game is topic.game)
    ]
    while True:
        result = _changed(rng.choice(suitable), topic, rng)
        if result.board.game is topic.game and result.board not in seen:
            seen.add(result.board)
            tries = (_position_on(result, topic.technique, level, rng) for _ in range(_TRIES_ON_A_BOARD))
            if found := next(filter(None, tries), None):
                yield found


def _needs(result: Result, technique: Technique) -> bool:
    """Whether reasoning finishes the board, which proves that it has one solution, and nothing easier would."""
    return result.hardest is not None and result.hardest.rank >= technique.rank


def _changed(result: Result, topic: Topic, rng: Random) -> Result:
    board = result.board
    for _ in range(len(board.clues) * _CHANGES_FOR_EACH_CLUE):
        clues, index = list(result.board.clues), rng.randrange(len(board.clues))
        clues[index] = _clue_for(result.solutions[0][index], topic.game, rng)
        tried = reason(Board(board.width, board.height, tuple(clues)), Technique.LOOK_AHEAD, NO_TIME_LIMIT)[0]
        if _needs(tried, topic.technique):
            result = tried
    return result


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
