"""What the solver knows of a board, as numbers that its time may depend on."""

import math
from collections import Counter

from puzzles.engine.budget import Budget, Overloaded
from puzzles.engine.code import decode, digest
from puzzles.engine.grading import DIFFICULTIES, grade
from puzzles.engine.solver import Result, solve
from puzzles.engine.steps import Technique

from .estimate import estimate
from .models import BoardPar

_SECONDS = 0.25
_CELLS = range(16, 901)
_LEAST_PATCHES = 3


def facts_of(result: Result) -> list[float]:
    """The logarithm of the estimate, and then what may correct it. Each is near 0 for a 7×7 Medium."""
    board, difficulty = result.board, grade(result)
    patches, cells = len(board.clues), board.width * board.height
    if not (difficulty and result.is_guess_free and cells in _CELLS and patches >= _LEAST_PATCHES):
        return []
    waves = Counter(wave[0].technique for wave in result.waves)
    facts = [
        math.log(estimate(patches, difficulty)),
        1,
        math.log(patches / 10),
        math.log(cells / patches / 5),
        math.log(result.score / patches / 5),
        math.log((1 + result.depth) / 3),
        math.log1p(waves[Technique.SHARED_CELLS]),
        math.log1p(waves[Technique.AREA_COUNT] + waves[Technique.LOOK_AHEAD]),
        sum(clue.area is None for clue in board.clues) / patches,
        *(difficulty is each for each in DIFFICULTIES),
    ]
    return [round(float(fact), 4) for fact in facts]


def patches_in(facts: list[float]) -> int:
    return round(10 * math.exp(facts[2]))


def worked_out(code: str) -> BoardPar:
    """Not yet stored. A board that is too costly to grade has no par."""
    result = solve(decode(code), Budget(_SECONDS, memory=8_000_000))
    if result.overloaded:
        raise Overloaded
    return BoardPar(digest=digest(code), game=result.board.game.value, facts=facts_of(result))
