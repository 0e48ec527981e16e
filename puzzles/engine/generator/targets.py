"""What the generator holds a board to for each difficulty, and how far a board is from it."""

import math
from dataclasses import dataclass
from random import Random

from puzzles.engine.board import Game, Shape
from puzzles.engine.grading import Difficulty, band_of
from puzzles.engine.solver import Result
from puzzles.engine.steps import Technique

_HARDEST = {
    Difficulty.EASY: Technique.ONLY_REACH,
    Difficulty.MEDIUM: Technique.ONLY_REACH,
    Difficulty.HARD: Technique.AREA_COUNT,
    Difficulty.EXPERT: Technique.LOOK_AHEAD,
}
# Length alone grades a board Hard, but a new one must also need a second idea.
_NEEDED: dict[Difficulty | None, Technique] = {
    Difficulty.HARD: Technique.SHARED_CELLS,
    Difficulty.EXPERT: Technique.LOOK_AHEAD,
}
_SHARE_WITH_NO_NUMBER = {
    Difficulty.EASY: (0.05, 0.17),
    Difficulty.MEDIUM: (0.15, 0.40),
    Difficulty.HARD: (0.40, 0.65),
    Difficulty.EXPERT: (0.40, 0.80),
}
_ANY = (0, 10_000)

Span = tuple[int, int]
"""The least and the most, both allowed."""


@dataclass(frozen=True, slots=True)
class Target:
    game: Game
    difficulty: Difficulty | None
    hardest: Technique
    depth: Span = _ANY
    no_number: tuple[float, float] = (0, 0)
    freeform: tuple[float, float] = (0, 1)

    def hidden_numbers(self, clues: int) -> Span:
        return _span(self.no_number, clues)

    def hidden_shapes(self, clues: int) -> Span:
        return _span(self.freeform, clues)

    def opening(self, clues: int, cells: int) -> Span:
        if self.game is Game.SHIKAKU or self.difficulty is None:
            return _ANY
        if self.difficulty is Difficulty.EASY:
            return min(clues, max(3, math.ceil(clues / 3))), clues
        if self.difficulty is Difficulty.MEDIUM:
            return 1, clues
        return 0, max(1, cells // 42)

    def shortfall(self, result: Result) -> int:
        """Count roughly the changes that lie between a board and this target. Zero meets it."""
        board = result.board
        clues = len(board.clues)
        no_number = sum(clue.area is None for clue in board.clues)
        freeform = sum(clue.shape is Shape.FREEFORM for clue in board.clues)
        too_plain = (result.hardest or Technique.CHAIN).rank < _NEEDED.get(self.difficulty, Technique.ONLY_FIT).rank
        return (
            _distance(result.depth, self.depth)
            + _distance(len(result.opening), self.opening(clues, board.width * board.height))
            + _distance(no_number, self.hidden_numbers(clues))
            + _distance(freeform, self.hidden_shapes(clues))
            + 3 * too_plain
            + (board.game is not self.game)
        )


def target_for(game: Game, cells: int, difficulty: Difficulty | None, rng: Random) -> Target:
    depth, hardest = _ANY, Technique.LOOK_AHEAD
    if difficulty:
        easy, medium, hard = band_of(game, cells)
        depths = [(0, easy), (easy + 1, medium), (medium + 1, hard), (hard + 1, _ANY[1])]
        depth, hardest = dict(zip(Difficulty, depths, strict=True))[difficulty], _HARDEST[difficulty]
    if game is Game.SHIKAKU:
        return Target(game, difficulty, hardest, depth)
    # People set three clues in five as Freeform, and vary the share from board to board.
    freeform = rng.uniform(0.3, 0.6 if difficulty is Difficulty.EASY else 0.7)
    no_number = _SHARE_WITH_NO_NUMBER[difficulty] if difficulty else (rng.uniform(0.05, 0.4), 0.6)
    return Target(game, difficulty, hardest, depth, no_number, (freeform, 0.85))


def _span(shares: tuple[float, float], clues: int) -> Span:
    least = math.ceil(shares[0] * clues - 1e-9)
    return least, max(least, math.floor(shares[1] * clues + 1e-9))


def _distance(value: int, span: Span) -> int:
    return max(0, span[0] - value, value - span[1])
