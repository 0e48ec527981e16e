"""A practice position, its line in data/practice.txt, and its turns and mirrors."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from puzzles.engine.board import Board, Clue, Game
from puzzles.engine.budget import NO_TIME_LIMIT
from puzzles.engine.code import decode, encode
from puzzles.engine.position import Position
from puzzles.engine.search import Cover
from puzzles.engine.steps import Technique
from puzzles.engine.symmetry import images

TECHNIQUES = {
    Game.PATCHES: tuple(technique for technique in Technique if technique is not Technique.CHAIN),
    # Every Shikaku clue has its number, so there is never an area to count.
    Game.SHIKAKU: (Technique.ONLY_FIT, Technique.ONLY_REACH, Technique.SHARED_CELLS, Technique.LOOK_AHEAD),
}
LEVELS = range(1, 6)
_GIVEN, _OPEN = "#", "."


class Topic(NamedTuple):
    game: Game
    technique: Technique
    level: int

    def __str__(self) -> str:
        return f"{self.game} {self.technique} {self.level}"


TOPICS = [Topic(game, technique, level) for game in Game for technique in TECHNIQUES[game] for level in LEVELS]


class PracticePosition(NamedTuple):
    board: Board
    given: frozenset[int]
    """The clues whose patches are on the board."""

    def __str__(self) -> str:
        clues = range(len(self.board.clues))
        signs = (_GIVEN if clue in self.given else _OPEN for clue in clues)
        return f"{encode(self.board)} {''.join(signs)}"

    @classmethod
    def read(cls, text: str) -> "PracticePosition":
        code, signs = text.split()
        return cls._from_signs(decode(code), signs)

    def images(self) -> Iterator["PracticePosition"]:
        """Yield the position under each of the eight turns and mirrors."""
        board, signs = self.board, str(self).split()[1]
        # Turning puts the clues in another order. A board whose numbers are their old places shows which is which.
        places = tuple(Clue(clue.row, clue.col, area=place) for place, clue in enumerate(board.clues, 1))
        for image, traced in zip(images(board), images(Board(board.width, board.height, places)), strict=True):
            yield self._from_signs(image, "".join(signs[(clue.area or 0) - 1] for clue in traced.clues))

    @classmethod
    def _from_signs(cls, board: Board, signs: str) -> "PracticePosition":
        return cls(board, frozenset(n for n, sign in enumerate(signs) if sign == _GIVEN))


def with_given(board: Board, solution: Cover, given: Iterable[int]) -> Position:
    position, clues = Position(board, NO_TIME_LIMIT), sorted(given)
    for clue in clues:
        position.keep(clue, [solution[clue]])
    position.settle(clues)
    return position
