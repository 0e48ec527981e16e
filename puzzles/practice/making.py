"""Finding the positions that deals start from.

A position for a harder technique exists only on a board that needs it, and few do. So each starts from a proven board
that does. Its clues are moved and reworded, one at a time, for as long as it still does, which makes another board.
Some patches are then given, along with all that easier techniques place after those.
"""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from random import Random

from puzzles.engine.board import Board, Clue, Game
from puzzles.engine.code import encode
from puzzles.engine.solver import Result
from puzzles.engine.steps import Technique
from puzzles.engine.symmetry import images

from .dealing import Dealt, walked_from
from .levels import RULES, are_short, reasons_for, stall
from .positions import PracticePosition, Topic
from .varying import clue_for, reasoned

_CHANGES_FOR_EACH_CLUE = 2
_TRIES_ON_A_BOARD = 12
_MOST_WALKS = 2000


def positions_for(topic: Topic, sources: Sequence[Result], rng: Random) -> Iterator[PracticePosition]:
    """Yield positions without end, each on a new board. The same sources and seed give the same ones."""
    level, seen = RULES[topic.level], {source.board for source in sources}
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
            tries = (_position_on(result, topic, rng) for _ in range(_TRIES_ON_A_BOARD))
            if found := next(filter(None, tries), None):
                yield found


def all_unlike(topic: Topic, origins: Sequence[PracticePosition]) -> Iterator[PracticePosition]:
    """Walk from each in turn, and yield those that leave the player something new."""
    seen = set()
    for number, origin in enumerate(islice(cycle(origins), _MOST_WALKS)):
        dealt = walked_from(origin, topic, number)
        if (left := what_is_left(dealt)) not in seen:
            seen.add(left)
            given = (
                n for n, clue in enumerate(dealt.board.clues) if any(patch.holds(*clue[:2]) for patch in dealt.given)
            )
            yield PracticePosition(dealt.board, frozenset(given))


def what_is_left(dealt: Dealt) -> str:
    """The open clues and the shape of the empty cells, whichever way up. The given patches make no difference."""
    clues = [clue for clue in dealt.board.clues if any(patch.holds(*clue[:2]) for patch in dealt.answers)]
    covered = [Clue(*cell, area=1) for patch in dealt.given for cell in patch.cells()]
    return min(map(encode, images(Board(dealt.board.width, dealt.board.height, (*clues, *covered)))))


def _needs(result: Result, technique: Technique) -> bool:
    return result.hardest is not None and result.hardest.rank >= technique.rank


def _changed(result: Result, topic: Topic, rng: Random) -> Result:
    board = result.board
    for _ in range(len(board.clues) * _CHANGES_FOR_EACH_CLUE):
        clues, index = list(result.board.clues), rng.randrange(len(board.clues))
        clues[index] = clue_for(result.solutions[0][index], topic.game, rng)
        tried = reasoned(Board(board.width, board.height, tuple(clues)))
        if tried and _needs(tried, topic.technique):
            result = tried
    return result


def _position_on(result: Result, topic: Topic, rng: Random) -> PracticePosition | None:
    clues = range(len(result.board.clues))
    start = stall(topic, result, rng.sample(clues, rng.randint(0, len(clues) - RULES[topic.level].open_clues.start)))
    if start and are_short(topic, reasons_for(start, topic.technique)):
        return PracticePosition(result.board, frozenset(clues).difference(start.open))
    return None
