"""A board's par before it has a median. frontend/static/game/par.js is the twin."""

from puzzles.engine.board import Board

_FIRST_LOOK = 10
_SECONDS_PER_PATCH = {"easy": 3, "medium": 5, "hard": 8, "expert": 12}


def estimated_par(board: Board, difficulty: str) -> int:
    return 5 * round((_FIRST_LOOK + len(board.clues) * _SECONDS_PER_PATCH[difficulty]) / 5)
